import { useEffect, useRef, useState } from 'react';
import { useShell } from '../../../../shell/mount/store.ts';
import { useFail } from '../../../../shell/mount/use-fail.ts';
import { useSave } from '../../../../shell/saves/use-save.ts';
import { useRuleSeats } from '../../../../shell/seats/use-seat.ts';
import { useSharedUpdate } from '../../../../shell/seats/use-shared-update.ts';
import { useCurrentWords } from '../../../../shell/words/use-words.ts';
import type { Outcome } from '../../races/race.ts';
import { raceId, RACES } from '../../races/save.ts';
import type { RoomId } from '../../rules/room/room.ts';
import type { DreamRun } from '../../run.ts';
import { DREAMS_WORDS } from '../../words/index.ts';
import { PLAY } from '../use-downloads.ts';

interface Racing {
  /** The dream that waits behind it. */
  dream: DreamRun;
  id: RoomId;
  /** Tells one go from the next. */
  count: number;
  run: DreamRun;
  outcome: Outcome | null;
}

/** The race that has taken the dream's place on the screen, if any, and the player's medals. */
export function useRaces(dream: DreamRun | null) {
  const shell = useShell();
  const words = useCurrentWords(DREAMS_WORDS);
  const { actions, store } = shell;
  const seats = useRuleSeats();
  const fail = useFail();
  const { data, problem, read, update } = useSave(RACES);
  const save = { read, update: useSharedUpdate(RACES, update) };
  const [racing, setRacing] = useState<Racing | null>(null);
  const isLoading = useRef(false);
  const race = racing?.dream === dream ? racing : null;
  useEffect(
    () => dream?.showMedals?.((room) => data[raceId(room, seats)]?.medals ?? 0),
    [dream, data, seats],
  );

  /** The player may have looked away meanwhile, which pauses. */
  function countIn(): void {
    actions.beginRun();
    if (store.getState().hold === 'none') actions.resume({ countsIn: true });
  }

  async function load(from: DreamRun, id: RoomId): Promise<void> {
    const { loadRace } = await PLAY.load();
    const begun = { dream: from, id, count: (race?.count ?? 0) + 1 };
    const run = await loadRace({
      race: { id, room: from.offerAt(id).room, seats },
      shell,
      words,
      save,
      onFinish: (outcome) => setRacing({ ...begun, run, outcome }),
    });
    setRacing({ ...begun, run, outcome: null });
    countIn();
  }

  function start(id: RoomId): void {
    if (!dream || isLoading.current) return;
    isLoading.current = true;
    void load(dream, id)
      .catch(fail)
      .finally(() => (isLoading.current = false));
  }

  function leave(): void {
    setRacing(null);
    actions.resume({ countsIn: !dream?.hud.getState().asking });
  }

  return {
    race,
    problem,
    medalsOf: (room: RoomId) => data[raceId(room, seats)]?.medals ?? 0,
    start,
    restart: () => (race ? start(race.id) : undefined),
    leave,
  };
}
