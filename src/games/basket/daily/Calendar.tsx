import { dateOf } from '../../../runtime/calendar.ts';
import { Styles } from '../../../shell/ui/Styles.tsx';
import { Occasion } from '../screens/Occasion.tsx';
import leaf from './leaf.svg';
import css from './calendar.css?inline';

/** A leaf of a calendar, with the sun coming up behind it. */
export function Calendar({ day }: { day: number }) {
  const date = dateOf(day);
  return (
    <Occasion className="dda-calendar">
      <Styles name="basket-calendar">{css}</Styles>
      <img src={leaf} alt="" />
      <span>{date.toLocaleDateString('en', { month: 'short', timeZone: 'UTC' })}</span>
      <b>{date.getUTCDate()}</b>
      <strong>Today’s run</strong>
    </Occasion>
  );
}
