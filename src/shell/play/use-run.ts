import { useEffect, useRef, useState } from 'react';
import { useShell } from '../mount/store.ts';
import { useFail } from '../mount/use-fail.ts';
import { useHostCallback } from '../mount/use-host-callback.ts';

/** The run in progress, if any. `start` loads one, and a second press meanwhile does nothing. */
export function useRun<GameRun>() {
  const { actions, props } = useShell();
  const fail = useFail();
  const announceStart = useHostCallback(props.onStart);
  const [run, setRun] = useState<GameRun | null>(null);
  const announced = useRef<GameRun>(null);
  const isLoading = useRef(false);

  useEffect(() => {
    // Effects also run again when a hidden game is shown.
    if (!run || run === announced.current) return;
    announced.current = run;
    announceStart();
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
