import { useEffect, useState } from 'react';
import { randomSeed } from '../../../shell/mount/props.ts';
import { useShell, useShellState } from '../../../shell/mount/store.ts';
import { useHostCallback } from '../../../shell/mount/use-host-callback.ts';
import { useHudValue } from '../../../shell/play/use-hud-value.ts';
import { useRun } from '../../../shell/play/use-run.ts';
import { useWait } from '../../../shell/play/use-wait.ts';
import { WaitSign } from '../../../shell/play/WaitSign.tsx';
import { GameScreens } from '../../../shell/screens/GameScreens.tsx';
import { useRuleSeats } from '../../../shell/seats/use-seat.ts';
import { shapeFor } from '../../../sim/field.ts';
import type { Seat } from '../../../sim/game.ts';
import { LANDS, type Land } from '../lands.ts';
import type { PlaceProps } from '../props.ts';
import { roundFor } from '../rules/modes.ts';
import type { BasketRun } from '../run.ts';
import { BasketStyles } from './BasketStyles.tsx';
import { Dozer } from './Dozer.tsx';
import { Instructions } from './Instructions.tsx';
import { Lesson, lessonWords } from './Lesson.tsx';
import { Menu } from './Menu.tsx';
import { PicnicLesson, picnicLessonWords } from './PicnicLesson.tsx';
import { RunButtons } from './RunButtons.tsx';
import { PLAY, useDownloads } from './use-downloads.ts';
import { useLand } from './use-land.ts';
import { useRecords } from './use-records.ts';

/** A run, and who it was started for. */
interface SeatedRun extends BasketRun {
  seats: readonly Seat[];
  partnerKey: string | null | undefined;
}

/** Chooses the screen, which follows from two things: the chosen land, and the run in it. */
export function Screens(props: PlaceProps) {
  const { records, problem, updateBests, updatePicnics } = useRecords();
  const [land, chooseLand] = useLand(props);
  const shell = useShell();
  const seats = useRuleSeats();
  const partnerKey = useShellState(({ seating }) => seating.partner?.storageKey);
  const round = roundFor(seats);
  const onFinish = useHostCallback(props.onFinish);
  const { run, start, end } = useRun<SeatedRun>();
  const isOver = useHudValue(run, (hud) => hud.isOver);
  // Nobody joins or leaves in the middle. Bests and picnics are saved as they are made, so none is lost.
  if (run && (run.land !== land || run.seats !== seats || run.partnerKey !== partnerKey)) end();

  // Settings that were opened in a land close with it, as when the browser goes back.
  useEffect(() => (land ? shell.actions.closeSettings : undefined), [shell.actions, land]);

  const [lastLand, setLastLand] = useState<Land>(LANDS[0]);
  if (land && land !== lastLand) setLastLand(land);
  const { play, scenery, tune } = useDownloads(land, round, seats.length);
  const [isWaiting, waitFor] = useWait();

  const best = records.bests[lastLand];
  // The run saves its own best as it goes, so one that is beyond its score was made in another tab.
  const toBeat = useHudValue(run, ({ score }) => (best.score > score ? best : run?.bestBefore)) ?? best;
  async function load(): Promise<SeatedRun> {
    const loaded = await (
      await PLAY.load()
    ).loadRun({
      land: lastLand,
      bestBefore: best,
      // From the store, because a quick press can come before the render that would bring the shape.
      shape: shapeFor(shell.store.getState().size),
      seed: props.seed ?? randomSeed(),
      seats,
      shell,
      updateBests,
      updatePicnics,
      onFinish,
    });
    return { ...loaded, seats, partnerKey };
  }
  const restart = () => start(() => waitFor(load()));

  function quit() {
    end();
    chooseLand(null);
  }

  const ways = { onRestart: restart, onQuit: quit };
  const { lesson, words, results } = {
    endless: {
      lesson: <Lesson land={lastLand} />,
      words: lessonWords(lastLand),
      results: play && run && <play.Results key="results" run={run} toBeat={toBeat} {...ways} />,
    },
    picnic: {
      lesson: <PicnicLesson land={lastLand} guests={scenery?.guests ?? []} />,
      words: picnicLessonWords(lastLand),
      results: play && run && (
        <play.PicnicResults key="results" run={run} picnics={records.picnics[lastLand]} {...ways} />
      ),
    },
  }[round];

  const runScreen = isOver ? 'results' : 'playing';
  const landScreen = run ? runScreen : 'instructions';

  return (
    <GameScreens
      screen={land ? landScreen : 'menu'}
      tune={tune}
      countsIn
      playsOnResults={round === 'picnic'}
      pausePicture={<Dozer land={lastLand} />}
      pauseMenu={<RunButtons {...ways} />}
      saveProblem={problem}
      seatPictures={play?.SEAT_PICTURES ?? []}
      onBack={land && (!run || isOver) ? quit : undefined}
      overlays={[isOver && results]}
    >
      <BasketStyles />
      {!land && <Menu records={records} firstLand={lastLand} onChoose={chooseLand} />}
      {land && !run && (
        <Instructions records={records} key={land} land={land} words={words} onStart={restart} onBack={quit}>
          {lesson}
        </Instructions>
      )}
      {play && run && <play.Play run={run} toBeat={toBeat} />}
      {isWaiting && <WaitSign />}
    </GameScreens>
  );
}
