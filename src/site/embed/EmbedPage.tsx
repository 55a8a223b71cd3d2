import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { Icon } from '../../shell/ui/Icon.tsx';
import { PLAYABLES } from '../playable.ts';
import { useTitle } from '../use-title.ts';
import { useSiteWords } from '../words/index.ts';
import { FIRST_CHOICES, type Choices } from './choices.ts';
import { Controls } from './Controls.tsx';
import { Exhibit } from './Exhibit.tsx';
import articleCss from './article.css?inline';
import panelsCss from './panels.css?inline';

const file = (name: ReactNode) => <code translate="no">{name}</code>;

export default function EmbedPage() {
  const t = useSiteWords();
  useTitle();
  const [choices, setChoices] = useState<Choices>({ ...FIRST_CHOICES, locale: t.language });
  const change = (some: Partial<Choices>) => setChoices((all) => ({ ...all, ...some }));
  const exhibits = PLAYABLES.map((each) => (
    <Exhibit key={each.game.id} {...each} choices={choices} onChange={change} />
  ));

  return (
    <article className="embed">
      <style>{articleCss + panelsCss}</style>
      <header>
        <Link to="/" className="embed-button">
          <Icon name="home" />
          Daydream Arcade
        </Link>
        <h1>{t('pages.embed.title')}</h1>
        <p>{t('embed.intro')}</p>
      </header>

      <div className="embed-columns">
        {/* A game comes before the controls, so that a narrow page opens on one. */}
        {exhibits[0]}
        <Controls choices={choices} onChange={change} />
        {exhibits.slice(1)}
      </div>

      <footer key={t.language}>{t.rich('embed.footer', { file })}</footer>
    </article>
  );
}
