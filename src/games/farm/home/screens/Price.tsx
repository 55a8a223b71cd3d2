import { times } from '../../../../sim/lists.ts';
import { ICONS } from '../../art/icons/index.ts';
import { useHomeWords } from '../../words/home.ts';

const SPARKLES = 4;

interface PriceProps {
  price: number;
  /** What she has. */
  sparkles: number;
  hasNumbers: boolean;
}

/** A number, or else a row of sparkles that lights up as she saves. The last lights when she can pay. */
export function Price({ price, sparkles, hasNumbers }: PriceProps) {
  const t = useHomeWords();
  const lit = Math.floor((SPARKLES * sparkles) / price);
  return hasNumbers ? (
    <b className="dda-stall-price">
      <img src={ICONS.sparkle} alt="" />
      <span>{t.number(price)}</span>
    </b>
  ) : (
    <b className="dda-stall-price">
      {times(SPARKLES, (index) => (
        <img key={index} src={ICONS.sparkle} alt="" data-unlit={index >= lit || undefined} />
      ))}
    </b>
  );
}
