import { useRef, useState } from 'react';

export function CodeSample({ code }: { code: string }) {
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
      <div className="embed-caption">
        Code
        <output>{outcome.code === code && outcome.words}</output>
        <button type="button" className="embed-button" onClick={() => void copy()}>
          Copy
        </button>
      </div>
      <pre ref={ref}>{code}</pre>
    </div>
  );
}
