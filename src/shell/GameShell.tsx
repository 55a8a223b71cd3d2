import { useEffect, useLayoutEffect, useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { createSpeaker } from '../runtime/audio/speaker.ts';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import { ErrorScreen } from './ErrorScreen.tsx';
import { SETTINGS } from './settings.ts';
import { Stage } from './Stage.tsx';
import { createShellStore, isAttended, ShellContext, type ShellProps } from './store.ts';
import { useSave } from './use-save.ts';

interface GameShellProps {
  props: ShellProps;
  children: ReactNode;
}

/** The outside of every game: its store, its speaker, and the net that keeps its failures from the host. */
export function GameShell({ props, children }: GameShellProps) {
  const [store] = useState(() => createShellStore(props.autoFocus ?? false));
  const [speaker] = useState(createSpeaker);
  const settings = useSave(SETTINGS, props.storageKey);
  const shell = useMemo(() => ({ store, speaker, settings, props }), [store, speaker, settings, props]);

  const isSilent = !useStore(store, isAttended) || (props.muted ?? false);
  useLayoutEffect(() => speaker.setSilenced(isSilent), [speaker, isSilent]);
  useLayoutEffect(() => speaker.setVolumes(settings.data), [speaker, settings.data]);
  useEffect(() => () => speaker.release(), [speaker]);

  return (
    <ShellContext value={shell}>
      <ErrorBoundary fallback={showError}>{children}</ErrorBoundary>
    </ShellContext>
  );
}

function showError(error: unknown, retry: () => void) {
  return (
    <Stage screen="error">
      <ErrorScreen error={error} onRetry={retry} />
    </Stage>
  );
}
