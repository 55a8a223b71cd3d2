import { useState, type ReactNode } from 'react';
import { CodeSample } from './CodeSample.tsx';

const EVENTS_KEPT = 4;

/** Notes that the game called `name`, with `value` if it passed one. */
type Log = (name: string, value?: unknown) => void;

interface ExhibitProps {
  title: string;
  about: ReactNode;
  code: string;
  children: (log: Log) => ReactNode;
}

/** One game, with its code and the events that it has sent. */
export function Exhibit({ title, about, code, children }: ExhibitProps) {
  const [events, setEvents] = useState<{ number: number; call: string }[]>([]);

  const log: Log = (name, value) => {
    const call = `${name}(${JSON.stringify(value, null, 1)?.replaceAll(/\s+/g, ' ') ?? ''})`;
    setEvents((past) => [...past, { number: (past.at(-1)?.number ?? 0) + 1, call }].slice(-EVENTS_KEPT));
  };

  return (
    <section className="embed-exhibit">
      <h2>{title}</h2>
      <p>{about}</p>
      <div className="embed-frame">{children(log)}</div>
      <div className="embed-events">
        <div className="embed-caption">Events</div>
        <div role="log" aria-label={`Events from ${title}`}>
          {events.length === 0 && <p>None yet. Start the game!</p>}
          {events.map(({ number, call }) => (
            <code key={number}>
              <b>{number}</b> {call}
            </code>
          ))}
        </div>
      </div>
      <CodeSample code={code} />
    </section>
  );
}
