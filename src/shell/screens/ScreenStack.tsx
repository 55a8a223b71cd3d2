import type { ReactNode } from 'react';
import { CoveredContext } from './ScreenLayer.tsx';

/** Screens on top of each other, lowest first. Each is false while it is not shown, and only the top one works. */
export function ScreenStack({ screens }: { screens: readonly ReactNode[] }) {
  const top = screens.findLastIndex(Boolean);
  return screens.map((screen, depth) => (
    <CoveredContext key={depth} value={depth < top}>
      {screen}
    </CoveredContext>
  ));
}
