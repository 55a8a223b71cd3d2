import { Fragment, useLayoutEffect, useRef, useState } from 'react';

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

function Letters({ text }: { text: string }) {
  return (
    <span translate="no" aria-hidden>
      {[...text.matchAll(/\S+/g)].map((word) => (
        <Fragment key={word.index}>
          {word.index > 0 && ' '}
          <span className="dda-word">
            {[...word[0].matchAll(/./g)].map(({ 0: letter, index }) => (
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
