import { useLayoutEffect } from 'react';
import { useShell, useShellState } from '../mount/store.ts';
import { ALONE } from './seating.ts';
import { useHasThumbRoom } from './use-thumb-room.ts';

/** Whether the joining screen is open, and the way back from it. It opens by itself where two sets of thumbs cannot fit. */
export function useJoining() {
  const { actions } = useShell();
  const areBothByTouch = useShellState(
    ({ device, seating }) =>
      device === 'touch' && seating.devices.filter(({ hasTouch }) => hasTouch).length > 1,
  );
  const isCramped = !useHasThumbRoom() && areBothByTouch;
  // It stays open by itself, so that picking up a pad joins and does not close it.
  useLayoutEffect(() => {
    if (isCramped) actions.openJoining();
  }, [isCramped, actions]);
  return {
    isOpen: useShellState((state) => state.isJoining) || isCramped,
    isCramped,
    leave: isCramped ? () => actions.finishJoining(ALONE) : actions.closeJoining,
  };
}
