import { isAppleTouchDevice } from './apple.ts';
import { treeOf } from './dom.ts';

export type Fullscreen = 'unavailable' | 'off' | 'on';

/** A game's root is made afresh in each of its places, which would end fullscreen. A parent may offer itself instead. */
export function fullscreenBoxOf(root: Element): Element {
  return root.parentElement?.hasAttribute('data-fullscreen') ? root.parentElement : root;
}

/** Reports whether `root` fills the screen, now and until `signal` aborts. */
export function watchFullscreen(
  root: HTMLElement,
  report: (mode: Fullscreen) => void,
  signal: AbortSignal,
): void {
  const page = root.ownerDocument;
  // An iPad's fullscreen ends on a downward swipe, and warns of phishing on quick taps.
  if (!page.fullscreenEnabled || isAppleTouchDevice()) return;
  const look = () => report(treeOf(root).fullscreenElement === fullscreenBoxOf(root) ? 'on' : 'off');
  page.addEventListener('fullscreenchange', look, { signal });
  look();
}
