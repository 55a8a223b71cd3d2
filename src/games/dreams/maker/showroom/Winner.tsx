import { times } from '../../../../sim/lists.ts';
import { EFFECTS } from '../../art/index.ts';
import pj from './pj-winner.svg';

const STARS = times(10, (index) => index);

/** P.J. with his cup, in a burst of light and stars. */
export function Winner() {
  return (
    <span className="dda-winner">
      {STARS.map((index) => (
        <span key={index} style={{ rotate: `${index / STARS.length}turn` }}>
          <img src={EFFECTS.star} alt="" />
        </span>
      ))}
      <img src={pj} alt="" />
    </span>
  );
}
