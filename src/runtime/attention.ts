import { treeOf, windowOf } from './dom.ts';

export interface Attention {
  /** The page's focus is inside the game. It stays so while the player is in another window. */
  hasFocus: boolean;
  /** The page is visible and its window is in front. */
  isPageActive: boolean;
  /** Enough of the game is scrolled into view to play it. */
  isInView: boolean;
}

const ENOUGH_IN_VIEW = 0.2;

/** Reports whether the player is with the game in `root`, until `signal` aborts. */
export function watchAttention(
  root: HTMLElement,
  report: (change: Partial<Attention>) => void,
  signal: AbortSignal,
) {
  const view = windowOf(root);
  const page = root.ownerDocument;
  const isFocused = () => root.contains(treeOf(root).activeElement);

  function leave(event: FocusEvent): void {
    if (root.contains(event.relatedTarget as Node | null)) return;
    // A button that goes with its screen loses focus too. By the microtask, the next screen has taken it.
    queueMicrotask(() => {
      if (!signal.aborted) report({ hasFocus: isFocused() });
    });
  }

  // A game taller than the window can never show a large share of itself, so a small one has to do.
  const observer = new view.IntersectionObserver(
    (entries) => report({ isInView: (entries.at(-1)?.intersectionRatio ?? 0) >= ENOUGH_IN_VIEW }),
    { threshold: ENOUGH_IN_VIEW },
  );
  observer.observe(root);
  signal.addEventListener('abort', () => observer.disconnect());

  if (isFocused()) report({ hasFocus: true });
  root.addEventListener('focusin', () => report({ hasFocus: true }), { signal });
  root.addEventListener('focusout', leave, { signal });
  view.addEventListener('blur', () => report({ isPageActive: false }), { signal });
  view.addEventListener('focus', () => report({ isPageActive: !page.hidden }), { signal });
  page.addEventListener('visibilitychange', () => report({ isPageActive: !page.hidden }), { signal });
}
