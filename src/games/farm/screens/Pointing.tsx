import { useShellState } from '../../../shell/mount/store.ts';
import { useFarmWords } from '../words/index.ts';

/** What to do with a finger. Keys follow what a mouse is told, since it has a keyboard beside it. */
export function Pointing({ children }: { children: string }) {
  const t = useFarmWords();
  const device = useShellState((state) => state.device);
  if (device === 'touch') return <span>{children}</span>;
  return device === 'mouse' && <span>{`${t('menu.clickOr')} `}</span>;
}
