import { use, useEffect, useLayoutEffect, useRef } from 'react';
import type { Station } from '../../runtime/input/controls.ts';
import { showScene, type Scene, type ShownScene } from '../../runtime/scene.ts';
import { useShell } from '../mount/store.ts';
import { useFail } from '../mount/use-fail.ts';
import { LanguageContext } from '../words/use-words.ts';
import { usePlayStatus } from './play-status.ts';

interface GameCanvasProps<Action extends string> {
  scene: Scene<Action>;
  /** Stops it altogether, under a screen that hides it and sends it no commands. */
  isHidden?: boolean;
  /** What a click or a tap on the picture does, if it is a button. */
  action?: Action;
}

/** The one place where React meets a game's loop. */
export function GameCanvas<Action extends string>({ scene, isHidden, action }: GameCanvasProps<Action>) {
  const { seats, settings, isMotionReduced } = useShell();
  const status = usePlayStatus();
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const shownRef = useRef<ShownScene<Action>>(null);
  const onError = useFail();

  useLayoutEffect(() => {
    const canvas = canvasRef.current;
    const root = canvas?.closest<HTMLElement>('.dda');
    if (!canvas || !root) return undefined;
    shownRef.current = showScene(scene, { root, canvas, onError });
    return shownRef.current.destroy;
  }, [scene, onError]);

  useLayoutEffect(() =>
    shownRef.current?.configure({
      status: isHidden ? 'paused' : status,
      stations: seats as readonly Station<string>[] as readonly Station<Action>[],
      speed: settings.data.speed,
      isMotionReduced,
    }),
  );

  // There may be words on the canvas. They are drawn after layout, by when the run has the new ones.
  const language = use(LanguageContext);
  const paintedIn = useRef(language);
  useEffect(() => {
    if (paintedIn.current !== language) shownRef.current?.repaint();
    paintedIn.current = language;
  }, [language]);

  return (
    <canvas
      ref={canvasRef}
      className="dda-canvas"
      data-action={action}
      onContextMenu={(event) => event.preventDefault()}
    />
  );
}
