import { useRef } from 'react';
import { useAnswer } from '../../../shell/ui/use-answer.ts';
import { GIGGLE } from '../audio/calls.ts';
import type { Land } from '../lands.ts';
import { Mascot, type MascotProps } from './Mascot.tsx';
import { usePair } from './use-pair.ts';

interface LiveMascotProps extends MascotProps {
  className?: string;
  /** The land whose giant treat two hold up. */
  giantOf?: Land;
}

/** A basket on a menu that giggles when it is tapped. While two are seated, it is both of theirs. */
export function LiveMascot({ className = '', giantOf, ...given }: LiveMascotProps) {
  const ref = useRef<HTMLSpanElement>(null);
  const look: MascotProps = useAnswer(ref, GIGGLE) ? { ...given, mood: 'grinning' } : given;
  const pair = usePair();
  return (
    <span ref={ref} className={`dda-live ${className}`} data-together={pair && ''}>
      {pair ? <pair.Pair land={giantOf} {...look} /> : <Mascot {...look} />}
    </span>
  );
}
