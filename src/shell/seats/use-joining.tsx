import { useEffect, type ReactNode } from 'react';
import { download } from '../../runtime/download.ts';
import { useShell, useShellState } from '../mount/store.ts';
import { useFail } from '../mount/use-fail.ts';
import { useDownload } from '../play/use-download.ts';
import { ALONE } from './seating.ts';
import { useHasThumbRoom } from './use-thumb-room.ts';

const JOIN = download(() => import('./JoinScreen.tsx'));

/** The joining screen while it is open, and the way back from it. It opens by itself where two sets of thumbs cannot fit. */
export function useJoining(
  pictures: readonly ReactNode[] | undefined,
): [screen: ReactNode, leave: () => void] {
  const { actions } = useShell();
  const fail = useFail();
  const areBothByTouch = useShellState(
    ({ device, seating }) =>
      device === 'touch' && seating.devices.filter(({ hasTouch }) => hasTouch).length > 1,
  );
  const isCramped = !useHasThumbRoom() && areBothByTouch;
  const isOpen = useShellState((state) => state.isJoining) || isCramped;
  const join = useDownload(pictures && JOIN);

  useEffect(() => {
    if (isOpen) JOIN.load().catch(fail);
  }, [isOpen, fail]);

  return [
    isOpen && join && pictures && <join.JoinScreen key="join" pictures={pictures} opensCramped={isCramped} />,
    isCramped ? () => actions.finishJoining(ALONE) : actions.closeJoining,
  ];
}
