import { useState, type ReactElement, type ReactNode } from 'react';
import { usePlaces } from '../../../shell/mount/places.ts';
import { randomSeed } from '../../../shell/mount/props.ts';
import { useShell, useShellState } from '../../../shell/mount/store.ts';
import { useHudValue } from '../../../shell/play/use-hud-value.ts';
import { useRun } from '../../../shell/play/use-run.ts';
import { useWait } from '../../../shell/play/use-wait.ts';
import { WaitSign } from '../../../shell/play/WaitSign.tsx';
import { GameScreens, type Aside } from '../../../shell/screens/GameScreens.tsx';
import { useRuleSeats } from '../../../shell/seats/use-seat.ts';
import { useCurrentWords } from '../../../shell/words/use-words.ts';
import { shapeFor } from '../../../sim/field.ts';
import type { Seat } from '../../../sim/game.ts';
import { useKept } from '../prizes/context.tsx';
import type { BasketAdventuresProps } from '../props.ts';
import { endsInPicnic, roundFor } from '../rules/modes.ts';
import type { BasketRun } from '../run.ts';
import { NO_BEST } from '../save.ts';
import { BASKET_WORDS, useBasketWords } from '../words/index.ts';
import { BasketStyles } from './BasketStyles.tsx';
import { Dozer } from './Dozer.tsx';
import { Instructions } from './Instructions.tsx';
import { OwnRecord } from './LandRecord.tsx';
import { Lesson, lessonWords } from './Lesson.tsx';
import type { Outing } from './outing.ts';
import { PicnicLesson, picnicLessonWords } from './PicnicLesson.tsx';
import { RunButtons } from './RunButtons.tsx';
import { PLAY, useDownloads } from './use-downloads.ts';

/** A run, and who it was started for. */
interface SeatedRun extends BasketRun {
  players: readonly Seat[];
  partnerKey: string | null | undefined;
}

interface RunScreensProps {
  outing: Outing;
  /** While there is one, it shows in place of all the rest. */
  menu?: ReactElement | false;
  aside?: Aside | null;
  onLeave: () => void;
}

/** Leads from the instructions, through a run, to its results. */
export function RunScreens({ outing, menu, aside, onLeave }: RunScreensProps) {
  const t = useBasketWords();
  const { land, fixed, record, occasion, vary, saveBest, countPicnic, onFinish } = outing;
  const currentWords = useCurrentWords(BASKET_WORDS);
  const shell = useShell();
  const { keepsakes } = useKept();
  const players = useRuleSeats();
  const partnerKey = useShellState(({ seating }) => seating.partner?.storageKey);
  const { seats = players, round = roundFor(players) } = fixed;
  const { run, start, end } = useRun<SeatedRun>();
  const isOver = useHudValue(run, (hud) => hud.isOver);
  // Nobody joins or leaves in the middle. Bests and picnics are saved as they are made, so none is lost.
  if (run && (menu || run.land !== land || run.players !== players || run.partnerKey !== partnerKey)) end();

  const { play, scenery, tune } = useDownloads(menu ? null : land, round, seats.length, fixed.shape);
  const [isWaiting, waitFor] = useWait();

  const { best, picnics } = record ?? { best: NO_BEST, picnics: 0 };
  // The run saves its own best as it goes, so one that is beyond its score was made in another tab.
  const toBeat = useHudValue(run, ({ score }) => (best.score > score ? best : run?.bestBefore)) ?? best;
  async function load(): Promise<SeatedRun> {
    const { loadRun } = await PLAY.load();
    const loaded = await loadRun({
      land,
      seed: fixed.seed ?? randomSeed(),
      // From the store, because a quick press can come before the render that would bring the shape.
      shape: fixed.shape ?? shapeFor(shell.store.getState().size),
      round,
      seats,
      bestBefore: best,
      shell,
      words: currentWords,
      choices: keepsakes.data.choices,
      vary,
      saveBest,
      countPicnic,
      onFinish,
    });
    return { ...loaded, players, partnerKey };
  }
  const restart = () => start(() => waitFor(load()));

  function quit() {
    end();
    onLeave();
  }

  // A host's page has no /basket/challenge, so a link needs it to name a page that opens challenges.
  const { addressOf } = usePlaces();
  const page = (shell.props as BasketAdventuresProps).challengePage || addressOf?.('challenge');
  const [isSending, setIsSending] = useState(false);
  if (isSending && !(isOver && page)) setIsSending(false);
  const stopSending = () => setIsSending(false);

  const ways = { onRestart: restart, onQuit: quit };
  function results(): ReactNode {
    if (!play || !run) return null;
    const shown = { run, stamp: outing.stamp, ...ways, onSend: page ? () => setIsSending(true) : undefined };
    if (outing.renderResults) return outing.renderResults(shown);
    return round === 'picnic' ? (
      <play.PicnicResults key="results" picnics={picnics} {...shown} />
    ) : (
      <play.Results key="results" toBeat={toBeat} {...shown} />
    );
  }

  const [lesson, words] = endsInPicnic(round, seats)
    ? [<PicnicLesson key="picnic" land={land} guests={scenery?.guests ?? []} />, picnicLessonWords(t, land)]
    : [<Lesson key="endless" land={land} />, lessonWords(t, land)];
  const sending = isSending && play && run && page && (
    <play.Sending key="sending" run={run} page={page} onClose={stopSending} />
  );
  const runScreen = isOver ? 'results' : 'playing';
  const landScreen = run ? runScreen : 'instructions';

  return (
    <GameScreens
      screen={menu ? 'menu' : landScreen}
      tune={tune}
      countsIn
      playsOnResults={endsInPicnic(round, seats)}
      pausePicture={<Dozer land={land} />}
      pauseMenu={<RunButtons {...ways} />}
      saveProblem={outing.saveProblem ?? keepsakes.problem}
      seatPictures={play?.SEAT_PICTURES ?? []}
      onBack={!menu && (!run || isOver) ? quit : undefined}
      overlays={[isOver && results()]}
      aside={sending ? { screen: sending, onBack: stopSending } : aside}
    >
      <BasketStyles />
      {menu}
      {!menu && !run && (
        <Instructions
          key={land}
          land={land}
          record={record && <OwnRecord {...record} />}
          occasion={occasion?.picture}
          words={occasion ? `${occasion.words} ${words}` : words}
          onStart={restart}
          onBack={quit}
        >
          {lesson}
        </Instructions>
      )}
      {play && run && <play.Play run={run} toBeat={toBeat} rival={outing.renderRival?.(run)} />}
      {isWaiting && <WaitSign />}
    </GameScreens>
  );
}
