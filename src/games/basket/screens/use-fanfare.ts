import { useEffect } from 'react';
import { useShell } from '../../../shell/mount/store.ts';
import { FANFARE } from '../audio/index.ts';

/** It waits for the game-over tune to finish. */
const DELAY_MS = 1500;

export function useFanfare(isEarned: boolean): void {
  const { speaker } = useShell();
  useEffect(() => {
    if (!isEarned) return undefined;
    const timer = setTimeout(() => speaker.play(FANFARE), DELAY_MS);
    return () => clearTimeout(timer);
  }, [isEarned, speaker]);
}
