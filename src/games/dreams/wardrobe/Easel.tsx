import { useEffect, useEffectEvent, useRef } from 'react';
import type { Painter } from '../../../runtime/canvas/painter.ts';
import { loadPictures } from '../../../runtime/canvas/pictures.ts';
import { manageSurface } from '../../../runtime/canvas/surface.ts';
import { everyFrame } from '../../../runtime/loop.ts';
import { useFail } from '../../../shell/mount/use-fail.ts';
import type { Box } from '../../../sim/box.ts';

interface EaselProps {
  /** All that `draw` may use. The list must stay the same one between renders. */
  pictures: readonly string[];
  /** What it shows, in the units that `draw` uses. It is fitted into the middle of the canvas. */
  box: Box;
  /** It is drawn on every frame of the display, whose clock gives `seconds`. */
  isLive?: boolean;
  draw: (painter: Painter, seconds: number) => void;
}

/** A small canvas in a menu, for what is put together from a puppet's parts. */
export function Easel({ pictures, box, isLive = false, draw }: EaselProps) {
  const ref = useRef<HTMLCanvasElement>(null);
  const fail = useFail();

  const paint = useEffectEvent((painter: Painter, seconds: number) => {
    const { width, height } = painter.context.canvas;
    const scale = Math.min(width / (box.right - box.left), height / (box.bottom - box.top));
    painter.context.clearRect(0, 0, width, height);
    painter.aim({
      scale,
      x: (width - (box.left + box.right) * scale) / 2,
      y: (height - (box.top + box.bottom) * scale) / 2,
    });
    draw(painter, seconds);
  });

  useEffect(() => {
    const shown = new AbortController();
    const { signal } = shown;

    async function show(canvas: HTMLCanvasElement): Promise<void> {
      const loaded = await loadPictures(pictures);
      if (signal.aborted) return;
      let seconds = 0;
      const repaint = () => surface.paint((painter) => paint(painter, seconds));
      const surface = manageSurface({ canvas, pictures: loaded, onWiped: repaint, signal });
      repaint();
      if (!isLive) return;
      const stop = everyFrame((now) => {
        seconds = now / 1000;
        repaint();
      });
      signal.addEventListener('abort', stop);
    }

    if (ref.current) show(ref.current).catch(fail);
    return () => shown.abort();
  }, [pictures, isLive, fail]);

  return <canvas ref={ref} aria-hidden />;
}
