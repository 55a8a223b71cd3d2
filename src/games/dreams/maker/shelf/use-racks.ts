import { use, useEffect, useMemo, useState } from 'react';
import { runsIn } from '../../../../runtime/saves/resumable.ts';
import { openSave } from '../../../../runtime/saves/storage.ts';
import { useShell } from '../../../../shell/mount/store.ts';
import { useSave } from '../../../../shell/saves/use-save.ts';
import { PlayersContext } from '../../../../shell/seats/players.ts';
import { DREAM_SAVE, GENTLE_DREAM_SAVE } from '../../save.ts';
import { SHELF, type StoredRoom } from './format.ts';
import { EXAMPLE_EXHIBITS, exhibitOf, sectionExhibits, type Exhibit } from './racks.ts';

export type Racks = Record<'mine' | 'family' | 'examples' | 'dream' | 'bin', Exhibit[]>;
export type RackName = keyof Racks;

/** Everything that the shelf can show. */
export function useRacks(rooms: readonly StoredRoom[]): Racks {
  const ordinary = useSave(DREAM_SAVE).data;
  const gentle = useSave(GENTLE_DREAM_SAVE).data;
  const dream = useMemo(
    () => sectionExhibits([ordinary, gentle].flatMap(runsIn).map(({ state }) => state)),
    [ordinary, gentle],
  );
  const own = (isRemoved: boolean) =>
    rooms.filter((room) => room.isRemoved === isRemoved).map((stored) => ({ ...exhibitOf(stored), stored }));
  return { mine: own(false), family: useFamily(), examples: EXAMPLE_EXHIBITS, dream, bin: own(true) };
}

/** The rooms of the device's other players, the latest first. */
function useFamily(): Exhibit[] {
  const { storageKey } = useShell().props;
  const others = use(PlayersContext).filter((player) => player.storageKey !== storageKey);
  const keys = others.map((player) => player.storageKey).join(' ');
  const saves = useMemo(() => (keys ? keys.split(' ').map((key) => openSave(SHELF, key)) : []), [keys]);
  const [shelves, setShelves] = useState<StoredRoom[][]>([]);

  useEffect(() => {
    const show = () => setShelves(saves.map(({ store }) => store.getState().data));
    const stops = saves.flatMap((save) => [save.watch(), save.store.subscribe(show)]);
    show();
    return () => stops.forEach((stop) => stop());
  }, [saves]);

  return others
    .flatMap((maker, index) => (shelves[index] ?? []).map((room) => ({ maker, room })))
    .filter(({ room }) => !room.isRemoved)
    .sort((a, b) => b.room.at - a.room.at)
    .map(({ maker, room }) => {
      const { key, open } = exhibitOf(room);
      return { key: `${maker.storageKey} ${key}`, open, maker };
    });
}
