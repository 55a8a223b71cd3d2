/** What the build tells the service worker. Addresses are from the host's root. */
export interface Release {
  id: string;
  /** Every page, without a trailing slash. */
  pages: string[];
  /** The lobby's HTML, which starts any page. */
  html: string;
  /** The SHA-256 of every other file to keep, in base 64, by its address. */
  files: Record<string, string>;
}
