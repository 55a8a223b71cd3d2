/** The code in a link. A bare code is its own. */
export function codeIn(text: string): string {
  return text.slice(text.indexOf('#') + 1).trim();
}
