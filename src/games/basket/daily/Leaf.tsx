import { dateOf } from '../../../runtime/calendar.ts';
import { Styles } from '../../../shell/ui/Styles.tsx';
import { useBasketWords } from '../words/index.ts';
import leaf from './leaf.svg';
import css from './leaf.css?inline';

/** A leaf of a calendar, with the sun coming up behind it. A small one has no room for the month. */
export function Leaf({ day, isSmall = false }: { day: number; isSmall?: boolean }) {
  const t = useBasketWords();
  const date = dateOf(day);
  return (
    <span className="dda-leaf">
      <Styles name="basket-leaf">{css}</Styles>
      <img src={leaf} alt="" />
      {!isSmall && <span>{date.toLocaleDateString(t.language, { month: 'short', timeZone: 'UTC' })}</span>}
      <b>{t.number(date.getUTCDate())}</b>
    </span>
  );
}
