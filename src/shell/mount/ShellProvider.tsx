import {
  createContext,
  use,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type ReactNode,
} from 'react';
import { useStore } from 'zustand';
import { createSpeaker } from '../../runtime/audio/speaker.ts';
import { DEFAULT_STORAGE_KEY } from '../../runtime/saves/storage.ts';
import type { KnownSaves } from '../saves/pictures.ts';
import { useSaveAt } from '../saves/use-save-at.ts';
import { seatingFor, seatsOf } from '../seats/seating.ts';
import { SETTINGS } from '../settings/format.ts';
import { SHELL_WORDS } from '../words/index.ts';
import { useCurrentWords } from '../words/use-words.ts';
import type { Game } from './game.ts';
import type { GameProps } from './props.ts';
import { announcerFor, createActions, createShellStore, isAudible, ShellContext } from './store.ts';
import { useSystemReducedMotion } from './use-system-reduced-motion.ts';

interface ShellProviderProps {
  /** Pages of the site have none. */
  game?: Game;
  saves?: KnownSaves;
  props: GameProps<never>;
  children: ReactNode;
}

/** Where several players share a device, the `storageKey` whose settings hold everybody's volumes. */
export const DeviceKeyContext = createContext<string | null>(null);

const NO_SAVES: KnownSaves = { formats: [], pictures: {} };

/** Only a player whose key is not the device's has a second save to open, for the volumes. */
function useSettings(storageKey: string | null = DEFAULT_STORAGE_KEY) {
  const deviceKey = use(DeviceKeyContext);
  const otherKey = deviceKey === storageKey ? null : deviceKey;
  const settings = useSaveAt(SETTINGS, storageKey);
  const others = useSaveAt(SETTINGS, otherKey);
  return { settings, volumes: otherKey === null ? settings : others };
}

/** Gives a game, or a page of the site, a store, a speaker and settings of its own. */
export function ShellProvider({ game, saves = NO_SAVES, props, children }: ShellProviderProps) {
  const isGentle = props.gentle ?? false;
  const asked = useMemo(() => seatingFor(props.players, isGentle), [props.players, isGentle]);
  const words = useCurrentWords(SHELL_WORDS);
  const [lasting] = useState(() => {
    const store = createShellStore(props.autoFocus ?? false, asked);
    return {
      store,
      actions: createActions(store),
      announce: announcerFor(store),
      words,
      speaker: createSpeaker(() => words().language),
    };
  });
  const { settings, volumes } = useSettings(props.storageKey);
  const isReducedBySystem = useSystemReducedMotion();
  const isMotionReduced = settings.data.reducedMotion ?? isReducedBySystem;
  const readsAloud = settings.data.readAloud ?? isGentle;
  const seating = useStore(lasting.store, (state) => state.seating);
  const rebindings = settings.data.controls;
  const seats = useMemo(
    () => seatsOf(seating, game, rebindings, isGentle),
    [seating, game, rebindings, isGentle],
  );
  const shell = useMemo(
    () => ({
      ...lasting,
      settings,
      volumes,
      isMotionReduced,
      isGentle,
      readsAloud,
      seats,
      game,
      saves,
      props,
    }),
    [lasting, settings, volumes, isMotionReduced, isGentle, readsAloud, seats, game, saves, props],
  );

  const { store, actions, speaker } = lasting;
  // React takes effects down when it hides a tree, as with `<Activity>`, and keeps its state.
  useLayoutEffect(() => actions.hide, [actions]);
  // Those who have joined keep their seats until the props ask for others.
  const lastAsked = useRef(asked);
  useLayoutEffect(() => {
    if (lastAsked.current !== asked) actions.seat(asked);
    lastAsked.current = asked;
  }, [actions, asked]);
  const isSilent = !useStore(store, isAudible) || (props.muted ?? false);
  useLayoutEffect(() => speaker.setSilenced(isSilent), [speaker, isSilent]);
  useLayoutEffect(() => speaker.setVolumes(volumes.data), [speaker, volumes.data]);
  useEffect(() => () => speaker.release(), [speaker]);

  return <ShellContext value={shell}>{children}</ShellContext>;
}
