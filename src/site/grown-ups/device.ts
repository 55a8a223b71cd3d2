import { isAppleTouchDevice } from '../../runtime/apple.ts';

/** Kinds of device and browser, by how a site is installed on them. */
export type DeviceKind = 'ios' | 'android' | 'safari' | 'chromium' | 'other';

/** No feature tells where a browser keeps its Install button, so this goes by its name. */
export function deviceKind(browser = navigator): DeviceKind {
  const { userAgent, maxTouchPoints } = browser;
  if (isAppleTouchDevice(browser)) return 'ios';
  // Large tablets call themselves computers, and only their touch screens give them away.
  const hasTouch = maxTouchPoints > 1;
  if (/Android/.test(userAgent) || (/Linux/.test(userAgent) && hasTouch)) return 'android';
  if (/Chrome\//.test(userAgent)) return 'chromium';
  return /Macintosh.*Safari\//.test(userAgent) ? 'safari' : 'other';
}

/** Whether this is the installed app. A browser's tab cannot tell if there is one as well. */
export function isInstalled(): boolean {
  return matchMedia('(display-mode: standalone)').matches;
}
