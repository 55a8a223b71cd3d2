/** What the build tells the service worker. Addresses are from the host's root. */
export interface Release {
  id: string;
  /** Every page, without a trailing slash. */
  pages: string[];
  /** The lobby's HTML, which starts any page. */
  html: string;
  /** The SHA-256 of every other file to keep, in base 64, by its address. */
  files: Record<string, string>;
  /** The same for each language's words, of which only the language in use is kept. */
  words: Record<string, Record<string, string>>;
}

/** A worker cannot read `localStorage`, so the page leaves its language in this cache, under `language`. */
export type NoteCache = 'daydream-arcade-notes';
