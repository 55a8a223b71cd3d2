import { use, useEffect, useLayoutEffect, useMemo, useState } from 'react';
import type { Pictures } from '../../../../runtime/canvas/pictures.ts';
import { useShell, useShellState } from '../../../../shell/mount/store.ts';
import { CoveredContext } from '../../../../shell/screens/ScreenLayer.tsx';
import { ScreenStack } from '../../../../shell/screens/ScreenStack.tsx';
import { Styles } from '../../../../shell/ui/Styles.tsx';
import { useSeatKeys } from '../../screens/use-seat-keys.ts';
import { takeDecoration } from '../handling.ts';
import type { Good } from '../rules/goods.ts';
import { isDecoration, partOf } from '../rules/looks.ts';
import { useHome } from '../use-home.ts';
import { usePurse, type Payer } from '../use-purse.ts';
import { createVisit, today } from '../visit.ts';
import { useWording } from '../wording.ts';
import { Garden } from './Garden.tsx';
import { showHeld, showWearer } from './looking.ts';
import { Stall } from './Stall.tsx';
import { VisitContext } from './visit-context.ts';
import basketCss from './basket.css?inline';
import gardenCss from './garden.css?inline';
import noticeCss from './notice.css?inline';
import stallCss from './stall.css?inline';
import toolsCss from './tools.css?inline';

interface HomeScreenProps extends Payer {
  pictures: Pictures;
  onAlbum: () => void;
  onLeave: () => void;
}

/** Each half of a shared keyboard moves the one focus, and Space presses for both. */
const SEAT_KEYS = { left: 'left', right: 'right', tend: 'up', nextKind: 'down' } as const;

/** Her own garden, and the stall that opens over it. */
export function HomeScreen({ pictures, onAlbum, onLeave, ...payer }: HomeScreenProps) {
  const { speaker, announce, actions, seats, isMotionReduced } = useShell();
  const wording = useWording();
  const size = useShellState((state) => state.size);
  const { data: home, update } = useHome();
  const purse = usePurse(payer);
  const [isStallOpen, setIsStallOpen] = useState(false);
  const isUnder = use(CoveredContext);
  const around = {
    home,
    size,
    players: seats.length,
    wording,
    isMotionReduced,
    isCovered: isUnder || isStallOpen,
  };
  const [visit] = useState(() => createVisit({ update, pictures, speaker, announce }, around));
  const context = useMemo(() => ({ visit, home }), [visit, home]);
  useLayoutEffect(() => visit.configure(around));
  // The garden waits the instant that the saves and the day take, so that it starts on the right control.
  const hasBegun = home.surprise.day !== null;
  useLayoutEffect(() => {
    if (!hasBegun) visit.send({ type: 'beginDay', day: today() });
  }, [visit, hasBegun]);
  // She chose to come, so a guest on another's page may make its sounds.
  useEffect(() => actions.invite(), [actions]);
  useSeatKeys(SEAT_KEYS);

  function closeStall(lastBought: Good | undefined) {
    setIsStallOpen(false);
    if (lastBought && isDecoration(lastBought)) takeDecoration(visit, home, lastBought);
    else if (lastBought) showWearer(visit, size, partOf(lastBought));
    showHeld(visit, size);
  }

  return (
    <VisitContext value={context}>
      <Styles name="farm-home">{gardenCss + toolsCss + noticeCss + basketCss + stallCss}</Styles>
      <ScreenStack
        screens={[
          hasBegun && (
            <Garden
              key="garden"
              purse={purse}
              onStall={() => setIsStallOpen(true)}
              onAlbum={onAlbum}
              onLeave={onLeave}
            />
          ),
          isStallOpen && <Stall key="stall" purse={purse} onClose={closeStall} />,
          // Stands for whatever lies over the whole of home.
          isUnder,
        ]}
      />
    </VisitContext>
  );
}
