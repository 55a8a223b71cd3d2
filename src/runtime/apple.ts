/** An iPhone or an iPad. An iPad calls itself a Mac, but no Mac has a touch screen. */
export function isAppleTouchDevice({ userAgent, maxTouchPoints } = navigator): boolean {
  return /iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
}
