import { useRef } from 'react';
import type { Creature } from '../../../runtime/canvas/life.ts';
import { useAnswer } from '../../../shell/ui/use-answer.ts';
import { FACES } from '../art/basket/index.ts';
import { GUEST_BUILD } from '../art/guest.ts';
import { Part } from './Mascot.tsx';

/** One of a picnic's guests, for menus. */
export function Guest({ picture, answer, height }: Creature) {
  const ref = useRef<HTMLSpanElement>(null);
  const { eyes, mouth } = FACES[useAnswer(ref, answer) ? 'grinning' : 'eager'];
  const { width, eyesY, mouthY } = GUEST_BUILD;
  return (
    <span ref={ref} className="dda-live dda-guest">
      <svg viewBox={`${-width / 2} ${-height} ${width} ${height}`} aria-hidden>
        <Part picture={picture} width={height} y={-height / 2} />
        <Part picture={eyes} width={60} y={eyesY} />
        <Part picture={mouth} width={28} y={mouthY} />
      </svg>
    </span>
  );
}
