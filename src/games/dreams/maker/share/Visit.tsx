import { useMemo, useState } from 'react';
import { useShell } from '../../../../shell/mount/store.ts';
import { Tile } from '../../../../shell/share/Tile.tsx';
import { TICKS_PER_SECOND } from '../../../../sim/game.ts';
import crayons from '../../art/things/crayons.svg';
import type { DreamsResult } from '../../props.ts';
import { useMakerWords } from '../../words/maker.ts';
import type { Plan } from '../plan/plan.ts';
import gift from '../shelf/art/gift.svg';
import { pack } from '../shelf/packing.ts';
import { SOUNDS } from '../shelf/sounds.ts';
import type { ShelfHandle } from '../shelf/use-shelf.ts';
import { RoomScreen } from '../showroom/RoomScreen.tsx';
import { Showroom } from '../showroom/Showroom.tsx';
import { useGo } from '../showroom/use-go.ts';
import { roomIn } from './links.ts';
import { TroubleScreen } from './TroubleScreen.tsx';

interface VisitProps {
  /** A room's code, or its whole link. */
  sent: string;
  shelf: ShelfHandle;
  onFinish: ((result: DreamsResult) => void) | undefined;
  /** A room that a host has put on its page leads nowhere else. */
  ways: { remix: (plan: Plan) => void; toShelf: () => void; leave: () => void } | null;
}

/** A room that somebody has sent. */
export function Visit({ sent, shelf, onFinish, ways }: VisitProps) {
  const t = useMakerWords();
  const { speaker, announce, seats: seated } = useShell();
  const { made, problem } = useMemo(() => roomIn(sent), [sent]);
  const packed = useMemo(() => made && pack(made).plan, [made]);
  const isKept = shelf.rooms.some(({ plan, isRemoved }) => plan === packed && !isRemoved);
  const [isRefused, setIsRefused] = useState(false);
  const go = useGo(made, ({ ticks, stars }, seats) =>
    onFinish?.({
      seconds: Math.floor(ticks / TICKS_PER_SECOND),
      stars,
      gentle: seats[0]?.isGentle ?? false,
      players: seats.length > 1 || seated.length > 1 ? 2 : 1,
    }),
  );

  function keep(): void {
    if (shelf.isFull || !made) return setIsRefused(true);
    shelf.add(made);
    speaker.play(SOUNDS.shelved);
    announce(t('maker.announcements.shelved'));
  }

  return (
    <Showroom
      made={made}
      go={go}
      saveProblem={ways && shelf.problem}
      overlay={isRefused && <TroubleScreen trouble="full" onClose={() => setIsRefused(false)} />}
    >
      {made ? (
        <RoomScreen made={made} hasGhost={go.hasGhost} onGo={go.go} onBack={ways?.leave}>
          {ways && (
            <>
              <Tile picture={gift} data-kept={isKept || undefined} onClick={isKept ? ways.toShelf : keep}>
                {t(isKept ? 'maker.showroom.kept' : 'maker.showroom.keep')}
              </Tile>
              <Tile
                picture={crayons}
                onClick={() => (shelf.isFull ? setIsRefused(true) : ways.remix(made.plan))}
              >
                {t('maker.showroom.remix')}
              </Tile>
            </>
          )}
        </RoomScreen>
      ) : (
        <TroubleScreen trouble={problem} onClose={ways?.leave} />
      )}
    </Showroom>
  );
}
