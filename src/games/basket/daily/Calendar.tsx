import { dateOf } from '../../../runtime/calendar.ts';
import { Styles } from '../../../shell/ui/Styles.tsx';
import { Occasion } from '../screens/Occasion.tsx';
import { useBasketWords } from '../words/index.ts';
import leaf from './leaf.svg';
import css from './calendar.css?inline';

/** A leaf of a calendar, with the sun coming up behind it. */
export function Calendar({ day }: { day: number }) {
  const t = useBasketWords();
  const date = dateOf(day);
  return (
    <Occasion className="dda-calendar">
      <Styles name="basket-calendar">{css}</Styles>
      <img src={leaf} alt="" />
      <span>{date.toLocaleDateString(t.language, { month: 'short', timeZone: 'UTC' })}</span>
      <b>{t.number(date.getUTCDate())}</b>
      <strong>{t('card.places.daily.title')}</strong>
    </Occasion>
  );
}
