import { useEffect, type ReactNode } from 'react';
import type { Tune } from '../../runtime/audio/tune.ts';
import type { SaveProblem } from '../../runtime/saves/storage.ts';
import { RootElement, type ScreenName } from '../mount/RootElement.tsx';
import { useShell, useShellState } from '../mount/store.ts';
import { CountIn } from '../play/CountIn.tsx';
import { isLive, PlayStatusContext, statusOf } from '../play/play-status.ts';
import { useAutoPause } from '../play/use-auto-pause.ts';
import { WaitSign } from '../play/WaitSign.tsx';
import { SaveNotice } from '../saves/SaveNotice.tsx';
import { PadNotice } from '../seats/PadNotice.tsx';
import { TwoButton } from '../seats/TwoButton.tsx';
import { useJoining } from '../seats/use-joining.ts';
import { usePadSeats } from '../seats/use-pad-seats.ts';
import { SettingsButton } from '../settings/SettingsButton.tsx';
import { RoundButton } from '../ui/Button.tsx';
import { FullscreenButton } from '../ui/FullscreenButton.tsx';
import { MENU_SOUNDS } from '../ui/sounds.ts';
import { useShellWords } from '../words/index.ts';
import { PauseScreen } from './PauseScreen.tsx';
import { ScreenStack } from './ScreenStack.tsx';
import { useDialogs } from './use-dialogs.ts';

/** A screen of the game's own that opens from its menu or its pause, as the settings do. */
export interface Aside {
  screen: ReactNode;
  onBack: () => void;
}

interface GameScreensProps {
  /** Where the game is. While it is held, `playing` becomes `paused`. */
  screen: Exclude<ScreenName, 'paused' | 'error'>;
  /** What the place sounds like. It plays except in a pause or on the results. */
  tune?: Tune;
  /** For an ending with a tune of its own. */
  playsOnResults?: boolean;
  /** For a game with dangers, which counts the player in after a pause. */
  countsIn?: boolean;
  /** The game's own buttons for the pause screen, one of which leads back to its menu. */
  pauseMenu?: ReactNode;
  /** The game's character, who waits on top of the pause screen. */
  pausePicture?: ReactNode;
  /** By seat, the characters that two can play as. */
  seatPictures?: readonly ReactNode[];
  /** What Esc and the gamepad's B do on this screen, outside play. */
  onBack?: (() => void) | undefined;
  /** Screens to lay over the game's own, lowest first. Each is false while it is not shown. */
  overlays?: readonly ReactNode[];
  aside?: Aside | null;
  /** A question that comes before anything else, the pause included. */
  question?: ReactNode;
  /** Why progress is not being saved, if it is not. */
  saveProblem?: SaveProblem | null;
  children: ReactNode;
}

/** `playing` stands for its pause. */
const JOINED_FROM = new Set<ScreenName>(['menu', 'instructions', 'playing', 'maker', 'map', 'home']);

/** What every game has around its screens: pause, joining, settings, fullscreen and music. */
export function GameScreens({
  screen,
  tune,
  playsOnResults,
  countsIn = false,
  pauseMenu,
  pausePicture,
  seatPictures,
  onBack,
  overlays = [],
  aside,
  question,
  saveProblem,
  children,
}: GameScreensProps) {
  const t = useShellWords();
  const { actions, speaker, settings, props } = useShell();
  const hold = useShellState((state) => state.hold);
  const isSettingsOpen = useShellState((state) => state.settingsPage !== null);
  const joining = useJoining();
  const isInDialog = isSettingsOpen || joining.isOpen;
  const dialogs = useDialogs(isInDialog);
  const padlessSeat = usePadSeats();
  const isInRun = screen === 'playing';
  const isOverlaid = [...overlays, aside, question, isInDialog].some(Boolean);
  const status = statusOf({ isInRun, hold, isHeldByHost: props.paused ?? false, isOverlaid });
  const isPaused = status === 'paused';
  useAutoPause(isInRun, Boolean(question || aside) || isInDialog);

  // The settings play the tune wherever they are opened, so that its volume can be heard.
  const isQuiet = isPaused || (screen === 'results' && !playsOnResults);
  const music = isSettingsOpen || aside || !isQuiet ? (tune ?? null) : null;
  useEffect(() => {
    speaker.setTune(music);
    return () => speaker.setTune(null);
  }, [speaker, music]);

  const resume = () => props.paused || actions.resume({ countsIn });

  /** Returns whether there was anything to do. */
  function obey(command: 'back' | 'pause' | 'escape'): boolean {
    if (isSettingsOpen) actions.closeSettings();
    else if (question) return true;
    else if (joining.isOpen) joining.leave();
    else if (aside) aside.onBack();
    else if (isPaused) resume();
    else if (onBack && !isLive(status) && command !== 'pause') onBack();
    else if (isInRun && command !== 'back') actions.pause();
    else return false;
    speaker.play(MENU_SOUNDS.pause);
    return true;
  }

  const tools =
    isInRun && !isPaused ? (
      <RoundButton key="pause" icon="pause" label={t('corner.pause')} onClick={actions.pause} />
    ) : (
      <>
        {seatPictures && JOINED_FROM.has(screen) && !isInDialog && !question && <TwoButton />}
        <FullscreenButton />
        {!isInRun && <SettingsButton />}
      </>
    );

  return (
    <PlayStatusContext value={status}>
      <RootElement screen={isPaused ? 'paused' : screen} tools={tools} onCommand={obey}>
        <ScreenStack
          screens={[
            children,
            ...overlays,
            isPaused && (
              <PauseScreen key="pause" picture={pausePicture} onResume={resume}>
                {pauseMenu}
              </PauseScreen>
            ),
            aside?.screen,
            dialogs && seatPictures && joining.isOpen && (
              <dialogs.JoinScreen key="join" pictures={seatPictures} opensCramped={joining.isCramped} />
            ),
            question,
            dialogs && isSettingsOpen && <dialogs.SettingsScreen key="settings" />,
          ]}
        />
        {isInDialog && !dialogs && <WaitSign />}
        {status === 'countingIn' && <CountIn />}
        {padlessSeat !== null && !isLive(status) && !joining.isOpen && <PadNotice seat={padlessSeat} />}
        <SaveNotice problem={saveProblem ?? settings.problem} isQuiet={isLive(status)} />
      </RootElement>
    </PlayStatusContext>
  );
}
