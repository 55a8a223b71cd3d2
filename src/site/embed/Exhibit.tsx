import { use, useDeferredValue, useState } from 'react';
import { codeIn } from '../../shell/share/code-in.ts';
import { useWords } from '../../shell/words/use-words.ts';
import { cardOf } from '../game-words.ts';
import type { Playable } from '../playable.ts';
import { useSiteWords } from '../words/index.ts';
import { propsFor, type Choices } from './choices.ts';
import { samplesFor } from './code.ts';
import { CodeSample } from './CodeSample.tsx';

const EVENTS_KEPT = 4;

interface ExhibitProps extends Playable {
  choices: Choices;
  onChange: (change: Partial<Choices>) => void;
}

/** One game, with its code and the events that it has sent. */
export function Exhibit({ game, Component, choices, onChange }: ExhibitProps) {
  const t = useSiteWords();
  const card = useWords(cardOf(game));
  const [title, description] = [card('card.title'), card('card.description')];
  // The frame's title is for the readers of the page that it will be on.
  const frameTitle = use(cardOf(game).read(useDeferredValue(choices.locale)))('card.title');
  const { themes = [] } = game;
  // Only what a code is made of, so that nothing pasted can break out of the snippet's quotes.
  const room = game.places?.room ? codeIn(choices.room).replaceAll(/[^\w.~-]/g, '') : '';
  const props = { ...propsFor(choices), ...(room && { room }) };
  const theme = choices.theme && themes.includes(choices.theme) ? choices.theme : null;
  const [events, setEvents] = useState<{ number: number; call: string }[]>([]);

  const log = (name: string, value?: unknown) => {
    const call = `${name}(${JSON.stringify(value, null, 1)?.replaceAll(/\s+/g, ' ') ?? ''})`;
    setEvents((past) => [...past, { number: (past.at(-1)?.number ?? 0) + 1, call }].slice(-EVENTS_KEPT));
  };

  return (
    <section className="embed-exhibit">
      <h2>{title}</h2>
      <p>{description}</p>
      <div className="embed-frame">
        <Component
          {...props}
          theme={theme}
          onThemeChange={(next) => {
            onChange({ theme: next });
            log('onThemeChange', next);
          }}
          onStart={() => log('onStart')}
          onFinish={(result) => log('onFinish', result)}
        />
      </div>
      <div className="embed-events">
        <div className="embed-caption">{t('embed.events.title')}</div>
        <div role="log" aria-label={t('embed.events.from', { game: title })}>
          {events.length === 0 && <p>{t('embed.events.none')}</p>}
          {events.map(({ number, call }) => (
            <code key={number} translate="no">
              <b>{number}</b> {call}
            </code>
          ))}
        </div>
      </div>
      <CodeSample
        samples={samplesFor(game, frameTitle, { ...(theme && { defaultTheme: theme }), ...props })}
      />
    </section>
  );
}
