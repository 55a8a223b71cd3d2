/** What the build tells the service worker. Addresses are from the host's root. */
export interface Release {
  id: string;
  /** Every page, without a trailing slash. */
  pages: string[];
  /** Files named after their contents, which therefore never change. */
  assets: string[];
}
