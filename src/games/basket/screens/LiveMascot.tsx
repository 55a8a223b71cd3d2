import { useRef, type ComponentProps } from 'react';
import { useAnswer } from '../../../shell/ui/use-answer.ts';
import { GIGGLE } from '../audio/calls.ts';
import { Mascot } from './Mascot.tsx';

/** A basket on a menu that giggles when it is tapped. */
export function LiveMascot({ className = '', mood, ...rest }: ComponentProps<typeof Mascot>) {
  const ref = useRef<HTMLSpanElement>(null);
  const isGiggling = useAnswer(ref, GIGGLE);
  return (
    <span ref={ref} className={`dda-live ${className}`}>
      <Mascot mood={isGiggling ? 'grinning' : mood} {...rest} />
    </span>
  );
}
