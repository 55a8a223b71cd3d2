import { useCallback, useEffect, useLayoutEffect, useRef, useState, useSyncExternalStore } from 'react';
import type { StoreApi } from 'zustand/vanilla';
import { loadPictures } from '../runtime/canvas/pictures.ts';
import { useShell } from './store.ts';
import { useFail } from './use-fail.ts';

/**
 * A function that never changes and calls the host's latest `callback`. If that throws, the error is
 * the host's to see, and no reason to stop the game.
 */
export function useHostCallback<Parameters extends unknown[]>(
  callback?: (...parameters: Parameters) => void,
) {
  const latest = useRef(callback);
  useLayoutEffect(() => {
    latest.current = callback;
  });
  return useCallback((...parameters: Parameters) => {
    try {
      latest.current?.(...parameters);
    } catch (error) {
      reportError(error);
    }
  }, []);
}

/** The run in progress, if any. `start` loads one, and a second press meanwhile does nothing. */
export function useRun<GameRun>() {
  const { actions, props } = useShell();
  const fail = useFail();
  const announceStart = useHostCallback(props.onStart);
  const [run, setRun] = useState<GameRun | null>(null);
  const isLoading = useRef(false);

  useEffect(() => {
    if (run) announceStart();
  }, [run, announceStart]);

  function start(load: () => Promise<GameRun>): void {
    if (isLoading.current) return;
    isLoading.current = true;
    actions.invite();
    load().then((loaded) => {
      isLoading.current = false;
      setRun(loaded);
      actions.beginRun();
    }, fail);
  }

  return { run, start, end: () => setRun(null) };
}

const neverChanges = () => () => {};

/** One value from the HUD of a run that may not exist. */
export function useHudValue<Hud, Value>(run: { hud: StoreApi<Hud> } | null, select: (hud: Hud) => Value) {
  const read = () => (run ? select(run.hud.getState()) : undefined);
  return useSyncExternalStore(run?.hud.subscribe ?? neverChanges, read, read);
}

/**
 * Loads pictures while a menu is read, one to a task, because parsing them all takes half a second. If that fails,
 * starting a run tries again and reports it.
 */
export function usePreload(pictures: readonly string[]): void {
  useEffect(() => {
    const waiting = [...pictures];
    let timer = setTimeout(function loadNext() {
      loadPictures(waiting.splice(0, 1)).catch(() => {});
      if (waiting.length > 0) timer = setTimeout(loadNext);
    });
    return () => clearTimeout(timer);
  }, [pictures]);
}
