import { use, useLayoutEffect, useMemo, useState } from 'react';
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
  const keys = JSON.stringify(others.map((player) => player.storageKey));
  const [shelves, setShelves] = useState<Record<string, StoredRoom[]>>({});

  useLayoutEffect(() => {
    const stops = (JSON.parse(keys) as string[]).flatMap((key) => {
      const save = openSave(SHELF, key);
      const show = () => setShelves((all) => ({ ...all, [key]: save.store.getState().data }));
      return [save.store.subscribe(show), save.watch()];
    });
    return () => stops.forEach((stop) => stop());
  }, [keys]);

  return others
    .flatMap((maker) => (shelves[maker.storageKey] ?? []).map((room) => ({ maker, room })))
    .filter(({ room }) => !room.isRemoved)
    .sort((a, b) => b.room.at - a.room.at)
    .map(({ maker, room }) => {
      const { key, open } = exhibitOf(room);
      return { key: `${maker.storageKey} ${key}`, open, maker };
    });
}
