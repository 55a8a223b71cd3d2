import type { CSSProperties } from 'react';
import { Styles } from '../../../shell/ui/Styles.tsx';
import { LAND_ART } from '../art/index.ts';
import { courseOf } from '../daily/day.ts';
import { Leaf } from '../daily/Leaf.tsx';
import type { DayRecord } from '../daily/save.ts';
import jar from '../prizes/art/jar.svg';
import sweets from '../prizes/art/sweets.svg';
import { isEarned, PRIZES } from '../prizes/prizes.ts';
import { useBasketWords } from '../words/index.ts';
import css from './saved-extras.css?inline';

const FOR_TREATS = PRIZES.filter(({ needs }) => needs === 'treats');

/** The more prizes that it has earned, the fuller it is. */
export function SavedJar({ treats }: { treats: number }) {
  const t = useBasketWords();
  const earned = FOR_TREATS.filter((prize) => isEarned(prize, { treats, stars: 0 }));
  return (
    <span className="dda-saved-jar" style={{ '--full': earned.length / FOR_TREATS.length } as CSSProperties}>
      <Styles name="basket-saved-extras">{css}</Styles>
      <span>
        {treats > 0 && <img src={sweets} alt="" />}
        <img src={jar} alt={t('saves.jar')} />
      </span>
      <span className="dda-plate">{t.number(treats)}</span>
    </span>
  );
}

export function SavedDay({ day, best, picnics }: DayRecord) {
  const t = useBasketWords();
  const { land } = courseOf(day);
  return (
    <span className="dda-saved-day">
      <Styles name="basket-saved-extras">{css}</Styles>
      <img src={LAND_ART[land].backdrop.wide} alt={t('saves.daily', { land: t(`card.themes.${land}`) })} />
      <Leaf day={day} isSmall />
      <span className="dda-plate">{t.number(best.score || picnics)}</span>
    </span>
  );
}
