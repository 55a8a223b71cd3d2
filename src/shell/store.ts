import { createContext, use } from 'react';
import { useStore } from 'zustand';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Attention } from '../runtime/attention.ts';
import type { Speaker } from '../runtime/audio/speaker.ts';
import type { Size } from '../runtime/canvas/painter.ts';
import { shapeFor, type FieldShape } from '../sim/field.ts';
import type { GameProps } from './props.ts';
import type { Settings } from './settings.ts';
import type { SaveHandle } from './use-save.ts';

export type Device = 'keyboard' | 'mouse' | 'touch' | 'gamepad';

export interface ShellState extends Attention {
  /** The one last used, which prompts follow. */
  device: Device;
  /** In CSS pixels. */
  size: Size;
  /** Set by anything that should stop play; only the player clears it. */
  isPaused: boolean;
  isSettingsOpen: boolean;
}

export type ShellProps = Omit<GameProps<never>, 'seed' | 'onStart' | 'onFinish'> & {
  /** The value of `data-game`. Pages of the site have none. */
  game?: string;
};

/** What one mounted game owns. Nothing in it is shared with another on the page. */
export interface Shell {
  store: StoreApi<ShellState>;
  speaker: Speaker;
  settings: SaveHandle<Settings>;
  props: ShellProps;
}

export function createShellStore(hasFocus: boolean): StoreApi<ShellState> {
  return createStore<ShellState>(() => ({
    hasFocus,
    isPageActive: true,
    device: 'keyboard',
    size: { width: 0, height: 0 },
    isPaused: false,
    isSettingsOpen: false,
  }));
}

export const isAttended = (state: ShellState): boolean => state.hasFocus && state.isPageActive;

export const ShellContext = createContext<Shell | null>(null);

export function useShell(): Shell {
  const shell = use(ShellContext);
  if (!shell) throw new Error('This component belongs inside <GameShell>.');
  return shell;
}

export function useShellState<Value>(select: (state: ShellState) => Value): Value {
  return useStore(useShell().store, select);
}

export function useShape(): FieldShape {
  return useShellState((state) => shapeFor(state.size));
}

/** Whether a run is held still, by the player or by the host. */
export function useIsPaused(): boolean {
  const { paused = false } = useShell().props;
  return useShellState((state) => state.isPaused) || paused;
}
