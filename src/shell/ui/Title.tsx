import { Fragment, useLayoutEffect, useRef, useState, type CSSProperties } from 'react';

/**
 * A heading in outlined letters that tumble in one after another. Screen readers and page translators get it
 * whole. A translation is also shown whole, since many scripts cannot be cut into letters.
 */
export function Title({ children: text }: { children: string }) {
  const wholeRef = useRef<HTMLSpanElement>(null);
  const [translatedText, setTranslatedText] = useState<string | null>(null);
  const isTranslated = translatedText === text;

  useLayoutEffect(() => {
    const whole = wholeRef.current;
    if (!whole) return undefined;
    const observer = new MutationObserver(() => setTranslatedText(whole.textContent === text ? null : text));
    observer.observe(whole, { childList: true, characterData: true, subtree: true });
    return () => observer.disconnect();
  }, [text]);

  return (
    <h1 className="dda-title">
      <span ref={wholeRef} className={isTranslated ? 'dda-outlined' : 'dda-unseen'}>
        {text}
      </span>
      {!isTranslated && <Letters text={text} />}
    </h1>
  );
}

/** A line may break at a space or after a hyphen, but not at the no-break space before a French "!". */
const WORD = /[^ -]+-*|-+/g;
/** With any accents that are written apart from it. */
const LETTER = /\P{M}\p{M}*/gu;

function Letters({ text }: { text: string }) {
  const words = [...text.matchAll(WORD)];
  const lengths = {
    '--title-length': text.length,
    '--word-length': Math.max(1, ...words.map(([word]) => word.length)),
  };
  return (
    <span className="dda-letters" style={lengths as CSSProperties} translate="no" aria-hidden>
      {words.map((word) => (
        <Fragment key={word.index}>
          {text[word.index - 1] === ' ' && ' '}
          <span className="dda-word">
            {[...word[0].matchAll(LETTER)].map(({ 0: letter, index }) => (
              <span key={index} style={{ animationDelay: `${(word.index + index) * 25}ms` }}>
                {letter}
              </span>
            ))}
          </span>
        </Fragment>
      ))}
    </span>
  );
}
