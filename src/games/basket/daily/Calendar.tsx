import { Styles } from '../../../shell/ui/Styles.tsx';
import { Occasion } from '../screens/Occasion.tsx';
import { useBasketWords } from '../words/index.ts';
import { Leaf } from './Leaf.tsx';
import css from './calendar.css?inline';

/** Beside the basket, on the instructions. */
export function Calendar({ day }: { day: number }) {
  const t = useBasketWords();
  return (
    <Occasion className="dda-calendar">
      <Styles name="basket-calendar">{css}</Styles>
      <Leaf day={day} />
      <strong>{t('card.places.daily.title')}</strong>
    </Occasion>
  );
}

/** Pinned to the postcard, on the results. */
export function DayStamp({ day }: { day: number }) {
  const t = useBasketWords();
  return (
    <p className="dda-day-stamp">
      <Styles name="basket-calendar">{css}</Styles>
      <span className="dda-unseen">{t('card.places.daily.title')}</span>
      <Leaf day={day} isSmall />
    </p>
  );
}
