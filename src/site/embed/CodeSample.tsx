import { useRef, useState } from 'react';
import { useSiteWords } from '../words/index.ts';
import type { Sample } from './code.ts';

/** The code for each way to show a game, one at a time. */
export function CodeSample({ samples }: { samples: [Sample, ...Sample[]] }) {
  const t = useSiteWords();
  const ref = useRef<HTMLPreElement>(null);
  const [chosen, setChosen] = useState(0);
  const [outcome, setOutcome] = useState<{ code: string; kind: 'copied' | 'selected' }>();
  const { lines, name: shown } = samples[chosen] ?? samples[0];
  const code = lines.join('\n');

  async function copy() {
    try {
      await navigator.clipboard.writeText(code);
      setOutcome({ code, kind: 'copied' });
    } catch {
      // The clipboard is missing on insecure pages, and can be refused.
      if (ref.current) getSelection()?.selectAllChildren(ref.current);
      setOutcome({ code, kind: 'selected' });
    }
  }

  return (
    <div className="embed-code">
      <fieldset className="embed-ways" aria-label={t('embed.code.kind')}>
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
      <p>{t(`embed.code.notes.${shown}`)}</p>
      <pre ref={ref} translate="no">
        {lines.map((line, index) => (
          <span key={index}>{`${line}\n`}</span>
        ))}
      </pre>
      <div className="embed-caption">
        <output>{outcome?.code === code && t(`embed.code.${outcome.kind}`)}</output>
        <button type="button" className="embed-button" onClick={() => void copy()}>
          {t('embed.code.copy')}
        </button>
      </div>
    </div>
  );
}
