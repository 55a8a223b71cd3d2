import { useShellWords } from '../words/index.ts';

/** Marks a best that was made with the game slowed down. */
export function SlowNote({ speed }: { speed: number }) {
  const t = useShellWords();
  return speed < 1 && <small className="dda-slow">{` ${t('counts.slowed', { speed })}`}</small>;
}
