import { useState } from 'react';
import { Link } from 'react-router';
import { BasketAdventures, FlowerFarm, InYourDreams } from '../../index.ts';
import { Icon } from '../../shell/Icon.tsx';
import { Styles } from '../../shell/Styles.tsx';
import { useTitle } from '../use-title.ts';
import { FIRST_CHOICES, propsFor, type Choices } from './choices.ts';
import { codeFor } from './code.ts';
import { Controls } from './Controls.tsx';
import { Exhibit } from './Exhibit.tsx';
import articleCss from './article.css?inline';
import panelsCss from './panels.css?inline';

export default function EmbedPage() {
  useTitle();
  const [choices, setChoices] = useState(FIRST_CHOICES);
  const change = (some: Partial<Choices>) => setChoices((all) => ({ ...all, ...some }));
  const props = propsFor(choices);
  const { theme } = choices;

  return (
    <article className="embed">
      <Styles name="embed">{articleCss + panelsCss}</Styles>
      <header>
        <Link to="/" className="embed-button">
          <Icon name="home" />
          Daydream Arcade
        </Link>
        <h1>Put a game on your page</h1>
        <p>
          Each game is one React component, with no stylesheet, provider or files to copy. This is an ordinary
          article with all three in it.
        </p>
      </header>

      <div className="embed-columns">
        <Controls choices={choices} onChange={change} />
        {/* A run keeps saving where it began, so switching saves on or off mounts the games afresh. */}
        <div key={props.storageKey}>
          <Exhibit
            title="The Basket Adventures"
            about="Catch treats, dodge poison. Choose the land in the game or from the page: each follows the other."
            code={codeFor('BasketAdventures', 'basket', { ...(theme && { defaultTheme: theme }), ...props })}
          >
            {(log) => (
              <BasketAdventures
                {...props}
                theme={theme}
                onThemeChange={(next) => {
                  change({ theme: next });
                  log('onThemeChange', next);
                }}
                onStart={() => log('onStart')}
                onFinish={(result) => log('onFinish', result)}
              />
            )}
          </Exhibit>
          <Exhibit
            title="Flower Farm"
            about="Plant, water and collect. Scroll away in the middle of a wave, and the garden waits for you."
            code={codeFor('FlowerFarm', 'farm', props)}
          >
            {(log) => (
              <FlowerFarm
                {...props}
                onStart={() => log('onStart')}
                onFinish={(result) => log('onFinish', result)}
              />
            )}
          </Exhibit>
          <Exhibit
            title="In Your Dreams"
            about="Walk on clouds with a sleepy sheep. Space jumps while the game has focus, and scrolls the page when it has not."
            code={codeFor('InYourDreams', 'dreams', props)}
          >
            {(log) => (
              <InYourDreams
                {...props}
                onStart={() => log('onStart')}
                onFinish={(result) => log('onFinish', result)}
              />
            )}
          </Exhibit>
        </div>
      </div>

      <footer>
        The games on this page keep saves of their own, apart from the arcade’s. Installing, every prop and
        the Content-Security-Policy are in <code>docs/embedding.md</code>, in the arcade’s source.
      </footer>
    </article>
  );
}
