import type { CSSProperties } from 'react';
import star from '../../../shell/art/star.svg';
import jar from './art/jar.svg';
import sweets from './art/sweets.svg';
import { PrizePicture } from './PrizePicture.tsx';
import { nextFor, type Hoard, type Prize } from './prizes.ts';

const COINS = { treats: 'Treats', stars: 'Stars' };

export function priceWords({ name, needs, price }: Prize, hoard: Hoard): string {
  return `${name}. ${COINS[needs]}: ${hoard[needs]} of ${price}`;
}

/** The jar, whose sweets rise around the next prize and give it its colours. */
export function Jar({ hoard }: { hoard: Hoard }) {
  const next = nextFor(hoard);
  const style = { '--full': next?.share ?? 1 } as CSSProperties;
  return (
    <p className="dda-jar" style={style}>
      <span className="dda-jar-glass">
        <img className="dda-jar-sweets" src={sweets} alt="" />
        {next && (
          <span className="dda-jar-prize">
            <PrizePicture prize={next.prize} />
            <PrizePicture prize={next.prize} />
          </span>
        )}
        <img src={jar} alt="" />
      </span>
      <b className="dda-plate" aria-hidden>
        {next?.prize.needs === 'stars' && <img src={star} alt="" />}
        <span>{hoard[next?.prize.needs ?? 'treats']}</span>
      </b>
      <span className="dda-unseen">
        {next ? `Next prize: ${priceWords(next.prize, hoard)}.` : `Treats in the jar: ${hoard.treats}.`}
      </span>
    </p>
  );
}
