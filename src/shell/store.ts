import { createContext, use } from 'react';
import { useStore } from 'zustand';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Attention } from '../runtime/attention.ts';
import type { Speaker } from '../runtime/audio/speaker.ts';
import type { Size } from '../runtime/canvas/painter.ts';
import type { Controls } from '../runtime/input/bindings.ts';
import type { PadButton } from '../runtime/input/gamepad.ts';
import { shapeFor, type FieldShape } from '../sim/field.ts';
import type { Game } from './game.ts';
import type { GameProps } from './props.ts';
import type { Settings } from './settings/format.ts';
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
  /** A guest on another's page is silent until a run has been started. */
  isInvited: boolean;
  /** While set, it gets the gamepad's presses instead of the menus. */
  takePadPress: ((button: PadButton) => void) | null;
  announcements: readonly { id: number; words: string }[];
}

/** What one mounted game owns. Nothing in it is shared with another on the page. */
export interface Shell {
  store: StoreApi<ShellState>;
  speaker: Speaker;
  settings: SaveHandle<Settings>;
  /** Reduced motion, by the settings or else by the system. */
  isCalm: boolean;
  /** The game's, with the player's changes. */
  controls: Controls;
  game: Game | undefined;
  props: GameProps<never>;
}

const ANNOUNCEMENTS_KEPT = 5;

export function createShellStore(autoFocus: boolean): StoreApi<ShellState> {
  return createStore<ShellState>(() => ({
    hasFocus: autoFocus,
    isPageActive: true,
    isInView: true,
    isInvited: autoFocus,
    device: 'keyboard',
    size: { width: 0, height: 0 },
    isPaused: false,
    isSettingsOpen: false,
    takePadPress: null,
    announcements: [],
  }));
}

export const isAttended = (state: ShellState): boolean =>
  state.hasFocus && state.isPageActive && state.isInView;
export const isAudible = (state: ShellState): boolean =>
  isAttended(state) && (state.isInvited || state.isSettingsOpen);

export function announce(store: StoreApi<ShellState>, words: string): void {
  store.setState(({ announcements }) => ({
    announcements: [...announcements, { id: (announcements.at(-1)?.id ?? 0) + 1, words }].slice(
      -ANNOUNCEMENTS_KEPT,
    ),
  }));
}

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
