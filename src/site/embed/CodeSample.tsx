import { useRef, useState } from 'react';
import type { Sample } from './code.ts';

/** The code for each way to show a game, one at a time. */
export function CodeSample({ samples }: { samples: [Sample, ...Sample[]] }) {
  const ref = useRef<HTMLPreElement>(null);
  const [chosen, setChosen] = useState(0);
  const [outcome, setOutcome] = useState({ code: '', words: '' });
  const { lines, note } = samples[chosen] ?? samples[0];
  const code = lines.join('\n');

  async function copy() {
    try {
      await navigator.clipboard.writeText(code);
      setOutcome({ code, words: 'Copied!' });
    } catch {
      // The clipboard is missing on insecure pages, and can be refused.
      if (ref.current) getSelection()?.selectAllChildren(ref.current);
      setOutcome({ code, words: 'Selected for you to copy' });
    }
  }

  return (
    <div className="embed-code">
      <fieldset className="embed-ways" aria-label="Kind of code">
        {samples.map(({ name }, index) => (
          <button
            key={name}
            type="button"
            className="embed-button"
            aria-pressed={index === chosen}
            onClick={() => setChosen(index)}
          >
            {name}
          </button>
        ))}
      </fieldset>
      <p>{note}</p>
      <pre ref={ref} translate="no">
        {lines.map((line, index) => (
          <span key={index}>{`${line}\n`}</span>
        ))}
      </pre>
      <div className="embed-caption">
        <output>{outcome.code === code && outcome.words}</output>
        <button type="button" className="embed-button" onClick={() => void copy()}>
          Copy
        </button>
      </div>
    </div>
  );
}
