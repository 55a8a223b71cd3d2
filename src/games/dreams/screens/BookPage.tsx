import type { ReactNode } from 'react';
import { Styles } from '../../../shell/ui/Styles.tsx';
import css from './book.css?inline';

interface BookPageProps {
  picture: string;
  alt?: string;
  /** Laid over the picture, in the same view box. */
  overlay?: string | undefined;
  /** The picture of the page before, which turns away to show this one. */
  turned?: string | undefined;
  children: ReactNode;
}

/** A page of the bedtime book: a picture out to the screen's edges, and words on the paper below it. */
export function BookPage({ picture, alt = '', overlay, turned, children }: BookPageProps) {
  return (
    <>
      <Styles name="dreams-book">{css}</Styles>
      <div className="dda-illustration">
        <img src={picture} alt={alt} />
        {overlay && <img src={overlay} alt="" />}
        {turned && <img key={turned} className="dda-turned" src={turned} alt="" />}
      </div>
      <footer>{children}</footer>
    </>
  );
}
