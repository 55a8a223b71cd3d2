import star from '../../../shell/art/star.svg';
import type { Places } from '../../../shell/mount/places.ts';
import { Button } from '../../../shell/ui/Button.tsx';
import { Styles } from '../../../shell/ui/Styles.tsx';
import gate from '../art/menu/gate.svg';
import today from '../art/menu/today.svg';
import { useKept } from '../prizes/context.tsx';
import { DressButton } from '../prizes/DressButton.tsx';
import { isEarned, PRIZES } from '../prizes/prizes.ts';
import { useBasketWords } from '../words/index.ts';
import doorCss from '../prizes/door.css?inline';
import css from './doors.css?inline';

/** The ways from the menu to all that lies beside the four lands. They stand in its margins, and move no card. */
export function Doors({ onGoTo, onDress }: { onGoTo: Places['goTo']; onDress: () => void }) {
  const t = useBasketWords();
  const { hoard } = useKept();
  return (
    <div className="dda-doors">
      <Styles name="basket-door">{doorCss}</Styles>
      <Styles name="basket-doors">{css}</Styles>
      <Button className="dda-card dda-gate" onClick={() => onGoTo({ name: 'adventure', code: '' })}>
        <img src={gate} alt="" />
        <strong>{t('menu.adventure')}</strong>
        {hoard.stars > 0 && (
          <span className="dda-plate">
            <img src={star} alt={t('menu.stars')} />
            <span>{t.number(hoard.stars)}</span>
          </span>
        )}
      </Button>
      <Button
        className="dda-round dda-small-door"
        aria-label={t('card.places.daily.title')}
        title={t('card.places.daily.title')}
        onClick={() => onGoTo({ name: 'daily', code: '' })}
      >
        <img src={today} alt="" />
      </Button>
      {PRIZES.some((prize) => isEarned(prize, hoard)) && <DressButton onClick={onDress} />}
    </div>
  );
}
