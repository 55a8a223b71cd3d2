import { Fragment } from 'react';

/** A heading in outlined letters that tumble in one after another. */
export function Title({ children: text }: { children: string }) {
  return (
    <h1 className="dda-title" aria-label={text}>
      {[...text.matchAll(/\S+/g)].map((word) => (
        <Fragment key={word.index}>
          {word.index > 0 && ' '}
          <span aria-hidden>
            {[...word[0].matchAll(/./g)].map(({ 0: letter, index }) => (
              <span key={index} style={{ animationDelay: `${(word.index + index) * 25}ms` }}>
                {letter}
              </span>
            ))}
          </span>
        </Fragment>
      ))}
    </h1>
  );
}
