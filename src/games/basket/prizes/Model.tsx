import { use, useRef } from 'react';
import { Creature } from '../../../shell/ui/Creature.tsx';
import { useAnswer } from '../../../shell/ui/use-answer.ts';
import { times } from '../../../sim/lists.ts';
import type { Outfit } from '../art/basket/index.ts';
import { GIGGLE, SQUEAK } from '../audio/calls.ts';
import { Figure } from '../screens/Mascot.tsx';
import mirror from './art/mirror.svg';
import { DressContext } from './dress.ts';

interface ModelProps {
  own: Outfit;
  seat: number;
  /** Each time that this goes up, the basket twirls. */
  fittings: number;
}

/** The big basket in front of the mirror, with its pet and its trail alive beside it. */
export function Model({ own, seat, fittings }: ModelProps) {
  const { pet, trail, ...outfit } = use(DressContext)(own, seat);
  const ref = useRef<HTMLSpanElement>(null);
  const isGiggling = useAnswer(ref, GIGGLE);
  return (
    <div className="dda-model">
      <img src={mirror} alt="" />
      {trail && (
        <span key={trail} className="dda-model-trail">
          {times(4, (index) => (
            <img key={index} src={trail} alt="" style={{ animationDelay: `${-0.6 * index}s` }} />
          ))}
        </span>
      )}
      <span ref={ref} className="dda-live">
        <svg key={fittings} viewBox="-80 -110 160 172" aria-hidden>
          <Figure outfit={outfit} mood={isGiggling ? 'grinning' : 'eager'} />
        </svg>
      </span>
      {pet && <Creature key={pet} className="dda-model-pet" picture={pet} answer={SQUEAK} />}
    </div>
  );
}
