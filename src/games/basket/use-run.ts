import { useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import { loadPictures } from '../../runtime/canvas/pictures.ts';
import { randomSeed, tellHost } from '../../shell/props.ts';
import { useShell, useShellState } from '../../shell/store.ts';
import { useFail } from '../../shell/use-fail.ts';
import { picturesFor } from './art/index.ts';
import { START } from './audio/index.ts';
import type { Land } from './lands.ts';
import type { BasketAdventuresProps } from './props.ts';
import { loadRun, type BasketRun } from './run.ts';

const noRun = () => () => {};

/** The run in `land`, if there is one. Leaving the land ends it. */
export function useRun(land: Land | null, { seed, onStart, onFinish }: BasketAdventuresProps) {
  const { store, speaker } = useShell();
  const shape = useShellState((state) => (state.isUpright ? 'tall' : 'wide'));
  const fail = useFail();
  const [run, setRun] = useState<BasketRun | null>(null);
  if (run && run.land !== land) setRun(null);

  const readIsOver = () => run?.hud.getState().isOver ?? false;
  const isOver = useSyncExternalStore(run?.hud.subscribe ?? noRun, readIsOver, readIsOver);

  // Pictures load while the instructions are read. If that fails, starting tries again and reports it.
  useEffect(() => {
    if (land) loadPictures(picturesFor(land, shape)).catch(() => {});
  }, [land, shape]);

  const announceStart = useEffectEvent(() => {
    speaker.play(START);
    tellHost(() => onStart?.());
  });
  useEffect(() => {
    if (run) announceStart();
  }, [run]);

  const announceFinish = useEffectEvent((finished: BasketRun) => {
    const { score, seconds } = finished.hud.getState();
    tellHost(() => onFinish?.({ theme: finished.land, score, seconds }));
  });
  useEffect(() => {
    if (run && isOver) announceFinish(run);
  }, [run, isOver]);

  function start(startIn: Land, bestBefore: number): void {
    loadRun({ land: startIn, bestBefore, shape, seed: seed ?? randomSeed(), speaker }).then((loaded) => {
      setRun(loaded);
      store.setState({ isPaused: false, isSettingsOpen: false });
    }, fail);
  }

  return { run, isOver, start, end: () => setRun(null) };
}
