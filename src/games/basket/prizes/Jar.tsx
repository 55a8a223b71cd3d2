import type { CSSProperties } from 'react';
import star from '../../../shell/art/star.svg';
import { useBasketWords, type BasketWords } from '../words/index.ts';
import jar from './art/jar.svg';
import sweets from './art/sweets.svg';
import { PrizePicture } from './PrizePicture.tsx';
import { nextFor, type Hoard, type Prize } from './prizes.ts';

export function priceWords(t: BasketWords, { id, needs, price }: Prize, hoard: Hoard): string {
  return t(`prizes.price.${needs}`, { prize: t(`prizes.names.${id}`), count: hoard[needs], price });
}

/** The jar, whose sweets rise around the next prize and give it its colours. */
export function Jar({ hoard }: { hoard: Hoard }) {
  const t = useBasketWords();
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
        <span>{t.number(hoard[next?.prize.needs ?? 'treats'])}</span>
      </b>
      <span className="dda-unseen">
        {next
          ? t('prizes.next', { prizeAndPrice: priceWords(t, next.prize, hoard) })
          : t('prizes.inJar', { count: hoard.treats })}
      </span>
    </p>
  );
}
