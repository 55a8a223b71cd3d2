import { useEffect, type ReactNode } from 'react';
import type { Tune } from '../runtime/audio/tune.ts';
import type { SaveProblem } from '../runtime/saves.ts';
import { RoundButton } from './Button.tsx';
import { FullscreenButton } from './FullscreenButton.tsx';
import { PauseScreen } from './PauseScreen.tsx';
import { SaveNotice } from './SaveNotice.tsx';
import { CoveredContext } from './Screen.tsx';
import { SettingsScreen } from './settings/SettingsScreen.tsx';
import { MENU_SOUNDS } from './sounds.ts';
import { Stage, type ScreenName } from './Stage.tsx';
import { useIsPaused, useShell, useShellState } from './store.ts';
import { useAutoPause } from './use-auto-pause.ts';

interface GameFrameProps {
  /** Where the game is. The frame turns `playing` into `paused`. */
  screen?: Exclude<ScreenName, 'paused' | 'error'>;
  /** What the place sounds like. It plays except in a pause or on the results. */
  tune?: Tune;
  /** For an ending with a tune of its own. */
  playsOnResults?: boolean;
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
  pauseMenu,
  pausePicture,
  onBack,
  overlays = [],
  question,
  saveProblem,
  children,
}: GameFrameProps) {
  const { store, speaker, settings, game } = useShell();
  const isInRun = screen === 'playing';
  const isPaused = useIsPaused() && isInRun;
  const isSettingsOpen = useShellState((state) => state.isSettingsOpen);
  useAutoPause(isInRun, Boolean(question));

  // The settings play the tune wherever they are opened, so that its volume can be heard.
  const isQuiet = isPaused || (screen === 'results' && !playsOnResults);
  const music = isSettingsOpen || !isQuiet ? (tune ?? null) : null;
  useEffect(() => {
    speaker.setTune(music);
    return () => speaker.setTune(null);
  }, [speaker, music]);

  function obey(command: 'back' | 'pause' | 'escape') {
    if (isSettingsOpen) store.setState({ isSettingsOpen: false });
    else if (question) return;
    else if (isPaused) store.setState({ isPaused: false });
    else if (isInRun && command !== 'back') store.setState({ isPaused: true });
    else if (onBack && command !== 'pause') onBack();
    else return;
    speaker.play(MENU_SOUNDS.pause);
  }

  const tools =
    isInRun && !isPaused ? (
      <RoundButton
        key="pause"
        icon="pause"
        label="Pause"
        onClick={() => store.setState({ isPaused: true })}
      />
    ) : (
      <>
        {game && <FullscreenButton />}
        {!isInRun && (
          <RoundButton
            icon="sliders"
            label="Settings"
            onClick={() => store.setState({ isSettingsOpen: true })}
          />
        )}
      </>
    );

  const layers = [
    children,
    ...overlays,
    isPaused && (
      <PauseScreen key="pause" picture={pausePicture}>
        {pauseMenu}
      </PauseScreen>
    ),
    question,
    isSettingsOpen && <SettingsScreen key="settings" />,
  ];
  const top = layers.findLastIndex(Boolean);

  return (
    <Stage screen={isPaused ? 'paused' : screen} tools={tools} onCommand={obey}>
      {layers.map((layer, depth) => (
        <CoveredContext key={depth} value={depth < top}>
          {layer}
        </CoveredContext>
      ))}
      {(!isInRun || isPaused) && <SaveNotice problem={saveProblem ?? settings.problem} />}
    </Stage>
  );
}
