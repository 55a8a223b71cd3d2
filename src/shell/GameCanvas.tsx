import { useLayoutEffect, useRef } from 'react';
import { showScene, type Play, type Scene } from '../runtime/scene.ts';
import { useFail } from './use-fail.ts';

interface GameCanvasProps<Action extends string> {
  scene: Scene<Action>;
  /** While false, the picture stays but nothing ticks or draws. */
  isRunning: boolean;
}

/** The one place where React meets a game's loop. */
export function GameCanvas<Action extends string>({ scene, isRunning }: GameCanvasProps<Action>) {
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const playRef = useRef<Play>(null);
  const onError = useFail();

  useLayoutEffect(() => {
    const canvas = canvasRef.current;
    const root = canvas?.closest<HTMLElement>('.dda');
    if (!canvas || !root) return undefined;
    const shown = new AbortController();
    playRef.current = showScene(scene, { root, canvas, onError, signal: shown.signal });
    return () => shown.abort();
  }, [scene, onError]);

  useLayoutEffect(() => (isRunning ? playRef.current?.() : undefined), [scene, isRunning]);

  return <canvas ref={canvasRef} className="dda-canvas" onContextMenu={(event) => event.preventDefault()} />;
}
