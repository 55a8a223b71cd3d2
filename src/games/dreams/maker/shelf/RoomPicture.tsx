import { useEffect, useRef } from 'react';
import { release } from '../../../../runtime/canvas/bitmap.ts';
import { useFail } from '../../../../shell/mount/use-fail.ts';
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
    Object.assign(canvas, { width, height: (width * 9) / 16 });
    photograph(canvas, plan, shown.signal).then(() => canvas.toggleAttribute('data-drawn', true), fail);
    return () => {
      shown.abort();
      release(canvas);
    };
  }, [plan, width, fail]);

  return <canvas ref={ref} className="dda-room-picture" />;
}
