import { useEffect, useRef } from 'react';
import { manageSurface } from '../../../../runtime/canvas/surface.ts';
import { useFail } from '../../../../shell/mount/use-fail.ts';
import { useRuleSeats } from '../../../../shell/seats/use-seat.ts';
import { useKept } from '../../prizes/context.tsx';
import type { Station } from '../journey.ts';
import type { Sitting, Still } from '../stills.ts';

interface SnapshotProps {
  station: Station;
  take: (sitting: Sitting) => Promise<Still>;
}

/** A picture of a stop, drawn by the stop's own view. It covers its parent, and fades in when it is ready. */
export function Snapshot({ station, take }: SnapshotProps) {
  const ref = useRef<HTMLCanvasElement>(null);
  const seats = useRuleSeats();
  const { choices } = useKept().keepsakes.data;
  const fail = useFail();

  useEffect(() => {
    const shown = new AbortController();
    const { signal } = shown;
    function develop({ pictures, draw }: Still): void {
      const canvas = ref.current;
      if (!canvas || signal.aborted) return;
      const surface = manageSurface({ canvas, pictures, signal, onWiped: () => surface.paint(draw) });
      surface.paint(draw);
      canvas.toggleAttribute('data-drawn', true);
    }
    take({ station, seats, choices }).then(develop).catch(fail);
    return () => shown.abort();
  }, [station, take, seats, choices, fail]);

  return (
    <span className="dda-snapshot">
      <canvas ref={ref} aria-hidden />
    </span>
  );
}
