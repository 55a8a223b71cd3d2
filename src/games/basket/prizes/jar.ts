import type { StoreApi } from 'zustand/vanilla';

/** The most treats that wait to be saved, and so the most that a crash could lose. */
const HANDFUL = 10;

export type Catch = Pick<StoreApi<{ treats: number; isOver: boolean }>, 'getState' | 'subscribe'>;

/**
 * Hands over a run's treats by the handful, and the rest when it ends or the page is hidden or left. Returns the
 * function that hands over what is left and stops.
 */
export function pour(hud: Catch, add: (treats: number) => void): () => void {
  let poured = hud.getState().treats;

  function flush(): void {
    const waiting = hud.getState().treats - poured;
    poured += waiting;
    if (waiting > 0) add(waiting);
  }

  const listening = new AbortController();
  addEventListener('pagehide', flush, listening);
  document.addEventListener('visibilitychange', flush, listening);
  const unsubscribe = hud.subscribe(({ treats, isOver }) => {
    if (isOver || treats - poured >= HANDFUL) flush();
  });
  return () => {
    listening.abort();
    unsubscribe();
    flush();
  };
}
