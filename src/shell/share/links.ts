/** Chat apps cut anything longer. */
const LONGEST_LINK = 2000;
/** Past this a square is hard to scan. */
const EASY_TO_SCAN = 700;

export interface Links {
  whole: string;
  forCamera: string;
}

/** Writes a code of at most so many characters, or null if it cannot. */
type Writer = (most: number) => string | null;

/** The links to something on the page that opens it. Null if it is too big for one. */
export function linksOn(page: string, write: Writer, writeForCamera = write): Links | null {
  const start = `${page.replace(/#.*/s, '')}#`;
  const code = write(LONGEST_LINK - start.length);
  if (!code) return null;
  const whole = start + code;
  const lean = whole.length > EASY_TO_SCAN ? writeForCamera(EASY_TO_SCAN - start.length) : null;
  return { whole, forCamera: start + (lean ?? code) };
}
