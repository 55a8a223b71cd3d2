import { useRef, useState } from 'react';
import { WAY_NAMES, type Way } from './choices.ts';

interface CodeSampleProps {
  code: string;
  note: string;
  way: Way;
  onChooseWay: (way: Way) => void;
}

export function CodeSample({ code, note, way, onChooseWay }: CodeSampleProps) {
  const ref = useRef<HTMLPreElement>(null);
  const [outcome, setOutcome] = useState({ code: '', words: '' });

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
        {WAY_NAMES.map((name) => (
          <button
            key={name}
            type="button"
            className="embed-button"
            aria-pressed={name === way}
            onClick={() => onChooseWay(name)}
          >
            {name}
          </button>
        ))}
      </fieldset>
      <div className="embed-caption">
        <output>{outcome.code === code && outcome.words}</output>
        <button type="button" className="embed-button" onClick={() => void copy()}>
          Copy
        </button>
      </div>
      <pre ref={ref}>{code}</pre>
      <p>{note}</p>
    </div>
  );
}
