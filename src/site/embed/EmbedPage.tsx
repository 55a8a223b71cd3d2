import { useState } from 'react';
import { Link } from 'react-router';
import { Icon } from '../../shell/ui/Icon.tsx';
import { PLAYABLES } from '../playable.ts';
import { useTitle } from '../use-title.ts';
import { FIRST_CHOICES, type Choices } from './choices.ts';
import { Controls } from './Controls.tsx';
import { Exhibit } from './Exhibit.tsx';
import articleCss from './article.css?inline';
import panelsCss from './panels.css?inline';

export default function EmbedPage() {
  useTitle();
  const [choices, setChoices] = useState(FIRST_CHOICES);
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
        <h1>Put a game on your page</h1>
        <p>
          Each game is one React component, HTML tag or iframe, with no stylesheet or files to copy. This is
          an ordinary article with all of them in it.
        </p>
      </header>

      <div className="embed-columns">
        {/* A game comes before the controls, so that a narrow page opens on one. */}
        {exhibits[0]}
        <Controls choices={choices} onChange={change} />
        {exhibits.slice(1)}
      </div>

      <footer>
        The games on this page keep saves of their own, apart from the arcade’s. Installing, every prop and
        the Content-Security-Policy are in <code translate="no">docs/embedding.md</code>, in the arcade’s
        source. Tags and iframes are in <code translate="no">docs/elements.md</code>.
      </footer>
    </article>
  );
}
