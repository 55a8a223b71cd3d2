import type { ReactNode } from 'react';
import { useShellState } from '../../../shell/mount/store.ts';
import { Words } from '../../../shell/ui/Words.tsx';

/** What to do with a finger or a mouse. Keys follow it, since a mouse has a keyboard beside it. */
export function Pointing({ children, mouse = children }: { children: ReactNode; mouse?: ReactNode }) {
  const device = useShellState((state) => state.device);
  if (device === 'touch') return <Words>{children}</Words>;
  return (
    device === 'mouse' && (
      <>
        <Words>{mouse}</Words>
        <span> or </span>
      </>
    )
  );
}
