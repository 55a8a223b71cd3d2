import { useEffect, type ReactNode } from 'react';
import type { Tune } from '../runtime/audio/tune.ts';
import type { SaveProblem } from '../runtime/saves/storage.ts';
import { RoundButton } from './Button.tsx';
import { CountIn } from './CountIn.tsx';
import { FullscreenButton } from './FullscreenButton.tsx';
import { Layers } from './Layers.tsx';
import { PauseScreen } from './PauseScreen.tsx';
import { isLive, PlayStatusContext, statusOf } from './play-status.ts';
import { SaveNotice } from './SaveNotice.tsx';
import { SettingsScreen } from './settings/SettingsScreen.tsx';
import { MENU_SOUNDS } from './sounds.ts';
import { Stage, type ScreenName } from './Stage.tsx';
import { useShell, useShellState } from './store.ts';
import { useAutoPause } from './use-auto-pause.ts';

interface GameFrameProps {
  /** Where the game is. The frame turns `playing` into `paused`. */
  screen?: Exclude<ScreenName, 'paused' | 'error'>;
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
  /** What Esc and the gamepad's B do on this screen, outside play. */
  onBack?: (() => void) | undefined;
  /** Screens to lay over the game's own, lowest first. Each is false while it is not shown. */
  overlays?: readonly ReactNode[];
  /** A question that comes before anything else, the pause included. */
  question?: ReactNode;
  /** Why progress is not being saved, if it is not. */
  saveProblem?: SaveProblem | null;
  children: ReactNode;
}

/** What every game has around its screens: pause, settings, fullscreen and music. */
export function GameFrame({
  screen,
  tune,
  playsOnResults,
  countsIn = false,
  pauseMenu,
  pausePicture,
  onBack,
  overlays = [],
  question,
  saveProblem,
  children,
}: GameFrameProps) {
  const { actions, speaker, settings, game, props } = useShell();
  const hold = useShellState((state) => state.hold);
  const isSettingsOpen = useShellState((state) => state.settingsPage !== null);
  const isInRun = screen === 'playing';
  const isOverlaid = [...overlays, question, isSettingsOpen].some(Boolean);
  const status = statusOf({ isInRun, hold, isHeldByHost: props.paused ?? false, isOverlaid });
  const isPaused = status === 'paused';
  useAutoPause(isInRun, Boolean(question) || isSettingsOpen);

  // The settings play the tune wherever they are opened, so that its volume can be heard.
  const isQuiet = isPaused || (screen === 'results' && !playsOnResults);
  const music = isSettingsOpen || !isQuiet ? (tune ?? null) : null;
  useEffect(() => {
    speaker.setTune(music);
    return () => speaker.setTune(null);
  }, [speaker, music]);

  const resume = () => props.paused || actions.resume({ countsIn });

  /** Returns whether there was anything to do. */
  function obey(command: 'back' | 'pause' | 'escape'): boolean {
    if (isSettingsOpen) actions.closeSettings();
    else if (question) return true;
    else if (isPaused) resume();
    else if (onBack && !isLive(status) && command !== 'pause') onBack();
    else if (isInRun && command !== 'back') actions.pause();
    else return false;
    speaker.play(MENU_SOUNDS.pause);
    return true;
  }

  const tools =
    isInRun && !isPaused ? (
      <RoundButton key="pause" icon="pause" label="Pause" onClick={actions.pause} />
    ) : (
      <>
        {game && <FullscreenButton />}
        {!isInRun && <RoundButton icon="sliders" label="Settings" onClick={() => actions.openSettings()} />}
      </>
    );

  return (
    <PlayStatusContext value={status}>
      <Stage screen={isPaused ? 'paused' : screen} tools={tools} onCommand={obey}>
        <Layers
          screens={[
            children,
            ...overlays,
            isPaused && (
              <PauseScreen key="pause" picture={pausePicture} onResume={resume}>
                {pauseMenu}
              </PauseScreen>
            ),
            question,
            isSettingsOpen && <SettingsScreen key="settings" />,
          ]}
        />
        {status === 'countingIn' && <CountIn />}
        <SaveNotice problem={saveProblem ?? settings.problem} isQuiet={isLive(status)} />
      </Stage>
    </PlayStatusContext>
  );
}
