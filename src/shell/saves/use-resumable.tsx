import { useEffect, useRef, useState } from 'react';
import type { SpeedMark } from '../../runtime/run.ts';
import { isSameData } from '../../runtime/saves/format.ts';
import {
  claim,
  currentOf,
  type Claim,
  type ResumableFormat,
  type Snapshot,
} from '../../runtime/saves/resumable.ts';
import { useShell, useShellState } from '../mount/store.ts';
import { useRun } from '../play/use-run.ts';
import { useShellWords } from '../words/index.ts';
import { ChoiceScreen } from './ChoiceScreen.tsx';
import { SavePicture } from './SavePicture.tsx';
import { useSave } from './use-save.ts';

/** What a run needs to take up a saved state, or a new one. */
export interface Resumed<State> {
  state: State;
  speedMark: SpeedMark;
  /** Saves the run as it now stands. */
  save: () => void;
}

interface Options<State, GameRun> {
  format: ResumableFormat<State>;
  /** The sentences that name a run, such as "Keep my garden". */
  words: Record<'keep' | 'startNew' | 'which' | 'canBringBack', string>;
  createState: () => State;
  load: (resumed: Resumed<State>) => Promise<GameRun>;
  /** Called when the player keeps the saved run after all. */
  onKept?: () => void;
}

/** A run that saves itself, the save that it can be continued from, and the questions that guard that save. */
export function useResumable<State, GameRun>(options: Options<State, GameRun>) {
  const t = useShellWords();
  const { format, words, createState, load, onKept } = options;
  const { storageKey } = useShell().props;
  const { data, problem, update, read } = useSave(format);
  const { run, start, end } = useRun<GameRun & Claim<State>>();
  const [asked, setAsked] = useState<{ fresh: State; proceed: () => void } | null>(null);
  const givenUp = useRef<State>(null);
  const current = currentOf(data);
  useSaveOnStop(run?.save);

  // The player has just put another run in this one's place, in Settings, so there is nothing to ask.
  const isSwapped = useShellState((state) => state.chosenTurn) === data.turn;
  const isOvertaken = run?.isOvertaken(data) ?? false;
  if (isOvertaken && isSwapped) end();

  function begin({ state, slowest }: Snapshot<State>): void {
    const speedMark = { slowest };
    const mine = claim(format, update, state, speedMark);
    // The run is taken up only once it has loaded, so one that fails to load replaces nothing.
    start(async () => {
      const loaded = await load({ state, speedMark, save: mine.save });
      mine.takeUp();
      return { ...loaded, ...mine };
    });
  }

  function continueSaved(): void {
    const saved = currentOf(read());
    if (saved) begin(structuredClone(saved));
  }

  /** Asks first if there is a saved run that the player has not already agreed to put aside. */
  function askToStartAgain(proceed: () => void): void {
    const { state } = read();
    if (state === null || isSameData(state, givenUp.current)) proceed();
    else setAsked({ fresh: createState(), proceed });
  }

  const pictureOf = (state: State) => <SavePicture format={format} data={state} />;
  const reassurance = storageKey === null ? t('saves.notHere') : words.canBringBack;

  const startAgain = asked && current && (
    <ChoiceScreen
      title={t('saves.startAgain')}
      message={reassurance}
      stay={{
        picture: pictureOf(current.state),
        icon: 'tick',
        label: words.keep,
        onChoose: () => answer(false),
      }}
      change={{
        picture: pictureOf(asked.fresh),
        icon: 'restart',
        label: words.startNew,
        onChoose: () => answer(true),
      }}
    />
  );

  function answer(isAgreed: boolean): void {
    givenUp.current = isAgreed ? data.state : null;
    setAsked(null);
    if (isAgreed) asked?.proceed();
    else onKept?.();
  }

  function switchToNewer(): void {
    if (run) update((stored) => format.keep(stored, [run.snapshot()]));
    continueSaved();
  }

  const whichOne = run && isOvertaken && current && (
    <ChoiceScreen
      interrupts
      title={words.which}
      message={`${t('saves.otherTab')} ${reassurance}`}
      stay={{
        picture: pictureOf(current.state),
        icon: 'tick',
        label: t('saves.continueNewer'),
        onChoose: switchToNewer,
      }}
      change={{
        picture: pictureOf(run.snapshot().state),
        icon: 'undo',
        label: t('saves.keepThis'),
        onChoose: run.takeUp,
      }}
    />
  );

  return {
    run,
    saved: data.state,
    problem,
    question: whichOne || startAgain,
    continueSaved,
    askToStartAgain,
    startNew: () => askToStartAgain(() => begin({ state: createState(), slowest: 1 })),
    end,
  };
}

/** Whatever stops play, be it a pause, leaving or a closed tab, saves the run as it stands. */
function useSaveOnStop(save: (() => void) | undefined): void {
  const { props } = useShell();
  const isHeld =
    useShellState((state) => state.hold !== 'none' || state.settingsPage !== null) || props.paused;
  useEffect(() => {
    if (!save || isHeld) return undefined;
    addEventListener('pagehide', save);
    return () => {
      removeEventListener('pagehide', save);
      save();
    };
  }, [save, isHeld]);
}
