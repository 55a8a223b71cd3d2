import { useEffect, useRef } from 'react';
import { release } from '../../../../runtime/canvas/bitmap.ts';
import { useFail } from '../../../../shell/mount/use-fail.ts';
import { clamp } from '../../../../sim/math.ts';
import type { Plan } from '../plan/plan.ts';
import { photograph } from './photograph.ts';

/** A room in its real art, `width` pixels across. It holds canvas memory only while it is shown. */
export function RoomPicture({ plan, width }: { plan: Plan; width: number }) {
  const ref = useRef<HTMLCanvasElement>(null);
  const fail = useFail();

  useEffect(() => {
    const canvas = ref.current;
    if (!canvas) return undefined;
    const shown = new AbortController();
    // The camera frames the start for this shape. If the box changes later, the picture is cropped.
    const shape = clamp(canvas.clientHeight / (canvas.clientWidth || 1), 0.4, 0.85);
    Object.assign(canvas, { width, height: Math.round(width * shape) });
    photograph(canvas, plan, shown.signal).then(() => canvas.toggleAttribute('data-drawn', true), fail);
    return () => {
      shown.abort();
      release(canvas);
    };
  }, [plan, width, fail]);

  return <canvas ref={ref} className="dda-room-picture" />;
}
