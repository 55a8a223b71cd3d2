import { useEffect, useLayoutEffect, useMemo, useState, useSyncExternalStore, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { createSpeaker } from '../runtime/audio/speaker.ts';
import { bindingsOf, withRebindings } from '../runtime/input/bindings.ts';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import { ErrorScreen } from './ErrorScreen.tsx';
import type { Game } from './game.ts';
import { checkProps, type GameProps } from './props.ts';
import type { SavePictures } from './SavePicture.tsx';
import { SETTINGS } from './settings/format.ts';
import { Stage } from './Stage.tsx';
import { createActions, createShellStore, isAudible, ShellContext } from './store.ts';
import { useSave } from './use-save.ts';

interface GameShellProps {
  /** Pages of the site have none. */
  game?: Game;
  savePictures?: SavePictures;
  props: GameProps<never>;
  children: ReactNode;
}

const NO_PICTURES: SavePictures = {};
const REDUCED_MOTION = '(prefers-reduced-motion: reduce)';

function watchReducedMotion(onChange: () => void): () => void {
  const query = matchMedia(REDUCED_MOTION);
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

/** The outside of every game: its store, speaker and settings, and the net that keeps its failures from the host. */
export function GameShell({ game, savePictures = NO_PICTURES, props, children }: GameShellProps) {
  const [store] = useState(() => createShellStore(props.autoFocus ?? false));
  const [actions] = useState(() => createActions(store));
  const [speaker] = useState(createSpeaker);
  const settings = useSave(SETTINGS, props.storageKey);
  const isSystemCalm = useSyncExternalStore(
    watchReducedMotion,
    () => matchMedia(REDUCED_MOTION).matches,
    () => false,
  );
  const isCalm = settings.data.reducedMotion ?? isSystemCalm;
  const rebindings = game && settings.data.controls[game.id];
  const controls = useMemo(() => withRebindings(game?.controls ?? {}, rebindings), [game, rebindings]);
  const bindings = useMemo(() => bindingsOf(controls), [controls]);
  const shell = useMemo(
    () => ({ store, actions, speaker, settings, isCalm, controls, bindings, game, savePictures, props }),
    [store, actions, speaker, settings, isCalm, controls, bindings, game, savePictures, props],
  );

  const isSilent = !useStore(store, isAudible) || (props.muted ?? false);
  useLayoutEffect(() => speaker.setSilenced(isSilent), [speaker, isSilent]);
  useLayoutEffect(() => speaker.setVolumes(settings.data), [speaker, settings.data]);
  useEffect(() => () => speaker.release(), [speaker]);

  return (
    <ShellContext value={shell}>
      {/* A run belongs to the saves that it began with. */}
      <ErrorBoundary key={props.storageKey} fallback={showError}>
        <Checked props={props}>{children}</Checked>
      </ErrorBoundary>
    </ShellContext>
  );
}

/** Inside the boundary, so that a wrong prop is shown in the game's own box. */
function Checked({ props, children }: GameShellProps) {
  checkProps(props);
  return children;
}

function showError(error: unknown, retry: () => void) {
  return (
    <Stage screen="error">
      <ErrorScreen error={error} onRetry={retry} />
    </Stage>
  );
}
