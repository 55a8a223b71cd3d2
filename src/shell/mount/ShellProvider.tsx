import { createContext, use, useEffect, useLayoutEffect, useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { createSpeaker } from '../../runtime/audio/speaker.ts';
import { bindingsOf, withRebindings } from '../../runtime/input/bindings.ts';
import type { SavePictures } from '../saves/pictures.ts';
import { useSaveAt } from '../saves/use-save-at.ts';
import { SETTINGS } from '../settings/format.ts';
import type { Game } from './game.ts';
import type { GameProps } from './props.ts';
import { announcerFor, createActions, createShellStore, isAudible, ShellContext } from './store.ts';
import { useSystemReducedMotion } from './use-system-reduced-motion.ts';

interface ShellProviderProps {
  /** Pages of the site have none. */
  game?: Game;
  savePictures?: SavePictures;
  props: GameProps<never>;
  children: ReactNode;
}

/** Where several players share a device, the `storageKey` whose settings hold everybody's volumes. */
export const DeviceKeyContext = createContext<string | null>(null);

const NO_PICTURES: SavePictures = {};

/** Gives a game, or a page of the site, a store, a speaker and settings of its own. */
export function ShellProvider({ game, savePictures = NO_PICTURES, props, children }: ShellProviderProps) {
  const [lasting] = useState(() => {
    const store = createShellStore(props.autoFocus ?? false);
    return { store, actions: createActions(store), announce: announcerFor(store), speaker: createSpeaker() };
  });
  const settings = useSaveAt(SETTINGS, props.storageKey);
  const volumes = useSaveAt(SETTINGS, use(DeviceKeyContext) ?? props.storageKey);
  const isReducedBySystem = useSystemReducedMotion();
  const isMotionReduced = settings.data.reducedMotion ?? isReducedBySystem;
  const isGentle = props.gentle ?? false;
  const readsAloud = settings.data.readAloud ?? isGentle;
  const rebindings = game && settings.data.controls[game.id];
  const controls = useMemo(() => withRebindings(game?.controls ?? {}, rebindings), [game, rebindings]);
  const bindings = useMemo(() => bindingsOf(controls), [controls]);
  const shell = useMemo(
    () => ({
      ...lasting,
      settings,
      volumes,
      isMotionReduced,
      isGentle,
      readsAloud,
      controls,
      bindings,
      game,
      savePictures,
      props,
    }),
    [
      lasting,
      settings,
      volumes,
      isMotionReduced,
      isGentle,
      readsAloud,
      controls,
      bindings,
      game,
      savePictures,
      props,
    ],
  );

  const { store, actions, speaker } = lasting;
  // React takes effects down when it hides a tree, as with `<Activity>`, and keeps its state.
  useLayoutEffect(() => actions.hide, [actions]);
  const isSilent = !useStore(store, isAudible) || (props.muted ?? false);
  useLayoutEffect(() => speaker.setSilenced(isSilent), [speaker, isSilent]);
  useLayoutEffect(() => speaker.setVolumes(volumes.data), [speaker, volumes.data]);
  useEffect(() => () => speaker.release(), [speaker]);

  return <ShellContext value={shell}>{children}</ShellContext>;
}
