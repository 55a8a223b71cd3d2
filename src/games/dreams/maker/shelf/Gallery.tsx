import { useState } from 'react';
import { useShell } from '../../../../shell/mount/store.ts';
import plane from '../../../../shell/share/art/plane.svg';
import { Tile } from '../../../../shell/share/Tile.tsx';
import { Button } from '../../../../shell/ui/Button.tsx';
import type { Seat } from '../../../../sim/game.ts';
import crayons from '../../art/things/crayons.svg';
import type { TrialResult } from '../../trial-run.ts';
import { useMakerWords } from '../../words/maker.ts';
import { bestFinish } from '../made.ts';
import { randomName } from '../names/random-name.ts';
import type { Plan } from '../plan/plan.ts';
import { starterPlan } from '../plan/starter.ts';
import type { Flaw } from '../plan/text.ts';
import { Mistakes } from '../share/Mistakes.tsx';
import { openRoomFile } from '../share/room-file.ts';
import { ShareScreen } from '../share/ShareScreen.tsx';
import { TroubleScreen, type Trouble } from '../share/TroubleScreen.tsx';
import { RoomScreen } from '../showroom/RoomScreen.tsx';
import { Showroom } from '../showroom/Showroom.tsx';
import { useGo } from '../showroom/use-go.ts';
import bin from './art/bin.svg';
import copy from './art/copy.svg';
import flag from './art/flag.svg';
import { idOf } from './changes.ts';
import type { StoredRoom } from './format.ts';
import { pack } from './packing.ts';
import type { Exhibit } from './racks.ts';
import { ShelfScreen, type Browsing } from './ShelfScreen.tsx';
import { SOUNDS } from './sounds.ts';
import { useRacks } from './use-racks.ts';
import type { ShelfHandle } from './use-shelf.ts';

const FRONT: Browsing = { rack: 'mine', first: 0 };

interface Snag {
  kind: Trouble;
  mistakes?: readonly Flaw[];
  removable?: StoredRoom | undefined;
}

interface GalleryProps {
  shelf: ShelfHandle;
  onEdit: (id: string) => void;
  /** Opens the workshop on a room that is not on the shelf. */
  onBegin: (plan: Plan) => void;
  onLeave: () => void;
}

/** The shelf, and whatever is done with a room from it short of changing it. */
export function Gallery({ shelf, onEdit, onBegin, onLeave }: GalleryProps) {
  const t = useMakerWords();
  const { speaker, announce } = useShell();
  const racks = useRacks(shelf.rooms);
  const [browsing, setBrowsing] = useState(FRONT);
  const [shown, setShown] = useState<Exhibit | null>(null);
  const [isSharing, setIsSharing] = useState(false);
  const [trouble, setTrouble] = useState<Snag | null>(null);
  const made = shown?.open() ?? null;
  const stored = shown?.stored;
  const go = useGo(made, noteFinish);

  function noteFinish(result: TrialResult, seats: readonly Seat[]): void {
    const finish = made && bestFinish(made.finish, result, seats);
    if (!made || !stored || stored.isRemoved || finish === made.finish) return;
    const finished = { ...made, finish };
    setShown({ key: shown.key, open: () => finished, stored: shelf.amend(stored, pack(finished)) });
  }

  const withSpace = (add: () => void) => () => (shelf.isFull ? setTrouble({ kind: 'full' }) : add());

  function showShelved(words: string): void {
    speaker.play(SOUNDS.shelved);
    announce(words);
    setShown(null);
    setBrowsing(FRONT);
  }

  function remove(room: StoredRoom): void {
    shelf.amend(room, { isRemoved: true });
    speaker.play(SOUNDS.removed);
    announce(t('maker.announcements.removed'));
    setShown(null);
    setTrouble(null);
  }

  function open(exhibit: Exhibit): void {
    if (exhibit.open()) return setShown(exhibit);
    const room = exhibit.stored;
    setTrouble({ kind: 'unreadable', removable: room?.isRemoved ? undefined : room });
  }

  async function openFile(file: File): Promise<void> {
    const read = await openRoomFile(file);
    if (!read) return setTrouble({ kind: 'hugeFile' });
    const { plan, mistakes } = read;
    if (!plan) return setTrouble({ kind: 'badFile', mistakes });
    withSpace(() => {
      shelf.add({ plan, finish: null });
      showShelved(t('maker.announcements.shelved'));
    })();
  }

  function tilesFor({ plan, finish }: NonNullable<typeof made>) {
    if (!stored) {
      return (
        <Tile picture={crayons} onClick={withSpace(() => onBegin(plan))}>
          {t('maker.showroom.remix')}
        </Tile>
      );
    }
    if (stored.isRemoved) {
      const bringBack = () => {
        shelf.amend(stored, { isRemoved: false });
        showShelved(t('maker.announcements.broughtBack'));
      };
      return (
        <Button icon="undo" onClick={withSpace(bringBack)}>
          {t('maker.showroom.bringBack')}
        </Button>
      );
    }
    const addCopy = () => {
      shelf.add({ plan, finish });
      showShelved(t('maker.announcements.copied'));
    };
    return (
      <>
        <Tile picture={crayons} onClick={() => onEdit(idOf(stored))}>
          {t('maker.showroom.change')}
        </Tile>
        <Tile picture={plane} badge={finish ? undefined : flag} onClick={() => setIsSharing(true)}>
          {t('maker.share')}
        </Tile>
        <Tile picture={copy} onClick={withSpace(addCopy)}>
          {t('maker.showroom.copy')}
        </Tile>
        <Tile picture={bin} onClick={() => remove(stored)}>
          {t('maker.showroom.remove')}
        </Tile>
      </>
    );
  }

  const removable = trouble?.removable;
  const overlay = trouble ? (
    <TroubleScreen trouble={trouble.kind} onClose={() => setTrouble(null)}>
      {trouble.mistakes && <Mistakes mistakes={trouble.mistakes} />}
      {removable && (
        <Button onClick={() => remove(removable)}>
          <img src={bin} alt="" />
          <span>{t('maker.showroom.remove')}</span>
        </Button>
      )}
    </TroubleScreen>
  ) : (
    made &&
    isSharing && <ShareScreen made={made} onPlay={() => go.go('play')} onClose={() => setIsSharing(false)} />
  );

  return (
    <Showroom made={made} go={go} saveProblem={shelf.problem} overlay={overlay}>
      {shown && made ? (
        <RoomScreen
          made={made}
          title={shown.title}
          maker={shown.maker}
          hasGhost={go.hasGhost}
          onGo={go.go}
          onBack={() => setShown(null)}
        >
          {tilesFor(made)}
        </RoomScreen>
      ) : (
        <ShelfScreen
          racks={racks}
          browsing={browsing}
          onBrowse={setBrowsing}
          onOpen={open}
          onNew={withSpace(() => onBegin(starterPlan(randomName())))}
          onFile={(file) => void openFile(file)}
          onLeave={onLeave}
        />
      )}
    </Showroom>
  );
}
