import { useShell, useShellState } from '../../../shell/mount/store.ts';

/** The seats that are playing by touch. One that also has keys counts only while the screen is what is in use. */
export function useThumbSeats(): number[] {
  const { seats } = useShell();
  const isTouch = useShellState((state) => state.device === 'touch');
  return seats.flatMap(({ hasTouch, hasKeys }, seat) => (hasTouch && (isTouch || !hasKeys) ? seat : []));
}
