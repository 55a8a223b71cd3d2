import { useShell } from '../../../shell/mount/store.ts';
import { useTimeout } from '../../../shell/ui/use-timeout.ts';
import { FANFARE } from '../audio/index.ts';

/** It waits for the game-over tune to finish. */
const DELAY_MS = 1500;

export function useFanfare(isEarned: boolean): void {
  const { speaker } = useShell();
  useTimeout(isEarned, DELAY_MS, () => speaker.play(FANFARE));
}
