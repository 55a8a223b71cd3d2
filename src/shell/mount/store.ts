import { createContext, use } from 'react';
import { useStore } from 'zustand';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Attention } from '../../runtime/attention.ts';
import type { Speaker } from '../../runtime/audio/speaker.ts';
import type { Size } from '../../runtime/canvas/painter.ts';
import type { Fullscreen } from '../../runtime/fullscreen.ts';
import type { Pad, PadButton } from '../../runtime/input/gamepad.ts';
import { shapeFor, type FieldShape } from '../../sim/field.ts';
import type { KnownSaves } from '../saves/pictures.ts';
import type { SaveHandle } from '../saves/use-save-at.ts';
import type { Seating, Seats } from '../seats/seating.ts';
import type { Settings } from '../settings/format.ts';
import type { ShellWords } from '../words/index.ts';
import type { Game } from './game.ts';
import type { GameProps } from './props.ts';

export type Device = 'keyboard' | 'mouse' | 'touch' | 'gamepad';

/** Whoever does not point moves a focus, by keys or a gamepad. */
export const isPointing = ({ device }: { device: Device }) => device === 'touch' || device === 'mouse';

/** What keeps a run from playing. Anything may pause it, and only the player resumes it. */
export type Hold = 'none' | 'paused' | 'countingIn';

export type Press = KeyboardEvent | { button: PadButton; pad: Pad };

export type SettingsPage = 'comfort' | 'controls' | 'progress' | 'language';

export interface ShellState extends Attention {
  /** The one last used, which prompts follow. */
  device: Device;
  /** In CSS pixels. */
  size: Size;
  fullscreen: Fullscreen;
  hold: Hold;
  /** Null while the settings are closed. */
  settingsPage: SettingsPage | null;
  /** The `turn` of the run that the player last chose in this game's settings. */
  chosenTurn: number | null;
  /** A guest on another's page is silent until a run has been started. */
  isInvited: boolean;
  seating: Seating;
  isJoining: boolean;
  /** While set, it gets the keyboard's and the gamepads' presses first. The menus get those that it says no to. */
  takePress: ((press: Press) => boolean) | null;
  announcements: readonly { id: number; words: string }[];
}

/** What one mounted game, or one page of the site, owns. Nothing in it is shared with another on the page. */
export interface Shell {
  store: StoreApi<ShellState>;
  actions: ReturnType<typeof createActions>;
  /** Has screen readers say this. */
  announce: (words: string) => void;
  /** The shell's words of the moment, for what outlasts a render. */
  words: () => ShellWords;
  speaker: Speaker;
  settings: SaveHandle<Settings>;
  /** The settings that hold the volumes, which are the device's and not a player's. */
  volumes: SaveHandle<Settings>;
  /** Reduced motion, by the settings or else by the system. */
  isMotionReduced: boolean;
  isGentle: boolean;
  /** By the settings, or else in gentle play. */
  readsAloud: boolean;
  /** One for each who is playing. */
  seats: Seats;
  game: Game | undefined;
  saves: KnownSaves;
  props: GameProps<never>;
}

const ANNOUNCEMENTS_KEPT = 5;

export function createShellStore(autoFocus: boolean, seating: Seating): StoreApi<ShellState> {
  return createStore<ShellState>(() => ({
    hasFocus: autoFocus,
    isPageActive: true,
    isInView: true,
    isInvited: autoFocus,
    device: 'keyboard',
    size: { width: 0, height: 0 },
    fullscreen: 'unavailable',
    hold: 'none',
    settingsPage: null,
    chosenTurn: null,
    seating,
    isJoining: false,
    takePress: null,
    announcements: [],
  }));
}

/** The only ways to pause, resume, seat players, and open or close the settings. */
export function createActions({ setState: set }: StoreApi<ShellState>) {
  return {
    invite: () => set({ isInvited: true }),
    /** The player may have left while it loaded. `isInView` is not asked, because it lags a frame behind a scroll. */
    beginRun: () =>
      set(({ hasFocus, isPageActive }) => ({
        hold: hasFocus && isPageActive ? 'none' : 'paused',
        settingsPage: null,
        isJoining: false,
      })),
    pause: () => set({ hold: 'paused' }),
    /** The host has hidden the game, which is an absence like any other. */
    hide: () => set({ hold: 'paused', hasFocus: false }),
    resume: ({ countsIn }: { countsIn: boolean }) => set({ hold: countsIn ? 'countingIn' : 'none' }),
    finishCountIn: () => set(({ hold }) => ({ hold: hold === 'countingIn' ? 'none' : hold })),
    openSettings: (settingsPage: SettingsPage = 'comfort') => set({ settingsPage }),
    openJoining: () => set({ isJoining: true, settingsPage: null }),
    closeJoining: () => set({ isJoining: false }),
    finishJoining: (seating: Seating) => set({ seating, isJoining: false }),
    seat: (seating: Seating) => set({ seating }),
    closeSettings: () => set({ settingsPage: null }),
    noteChosenTurn: (chosenTurn: number) => set({ chosenTurn }),
  };
}

export const isAttended = (state: ShellState): boolean =>
  state.hasFocus && state.isPageActive && state.isInView;
export const isAudible = (state: ShellState): boolean =>
  isAttended(state) && (state.isInvited || state.settingsPage !== null);

export function announcerFor(store: StoreApi<ShellState>): Shell['announce'] {
  return (words) =>
    store.setState(({ announcements }) => ({
      announcements: [...announcements, { id: (announcements.at(-1)?.id ?? 0) + 1, words }].slice(
        -ANNOUNCEMENTS_KEPT,
      ),
    }));
}

export const ShellContext = createContext<Shell | null>(null);

export function useShell(): Shell {
  const shell = use(ShellContext);
  if (!shell) throw new Error('This component belongs inside <ShellProvider>.');
  return shell;
}

export function useShellState<Value>(select: (state: ShellState) => Value): Value {
  return useStore(useShell().store, select);
}

export function useShape(): FieldShape {
  return useShellState((state) => shapeFor(state.size));
}
