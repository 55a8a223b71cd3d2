import { times } from '../../../../sim/lists.ts';
import { ICONS } from '../../art/icons/index.ts';

const SPARKLES = 4;

interface PriceProps {
  price: number;
  /** What she has. */
  sparkles: number;
  hasNumbers: boolean;
}

/** A number, or else a row of sparkles that lights up as she saves. The last lights when she can pay. */
export function Price({ price, sparkles, hasNumbers }: PriceProps) {
  const lit = Math.floor((SPARKLES * sparkles) / price);
  return hasNumbers ? (
    <b className="dda-stall-price">
      <img src={ICONS.sparkle} alt="" />
      <span>{price}</span>
    </b>
  ) : (
    <b className="dda-stall-price">
      {times(SPARKLES, (index) => (
        <img key={index} src={ICONS.sparkle} alt="" data-unlit={index >= lit || undefined} />
      ))}
    </b>
  );
}
