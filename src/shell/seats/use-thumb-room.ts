import { useShell, useShellState } from '../mount/store.ts';

/** In CSS pixels. On anything smaller, two sets of thumb buttons would hide the game. */
const LEAST = { long: 700, short: 500 };

/** Whether two can both play this game by touch at its present size. */
export function useHasThumbRoom(): boolean {
  const { game } = useShell();
  const isBig = useShellState(
    ({ size: { width, height } }) =>
      Math.max(width, height) >= LEAST.long && Math.min(width, height) >= LEAST.short,
  );
  return isBig || !game?.hasThumbButtons;
}
