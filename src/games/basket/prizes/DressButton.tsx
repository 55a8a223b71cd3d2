import spark from '../../../shell/art/spark.svg';
import { Button } from '../../../shell/ui/Button.tsx';
import { Styles } from '../../../shell/ui/Styles.tsx';
import { useBasketWords } from '../words/index.ts';
import hatbox from './art/hatbox.svg';
import { useKept } from './context.tsx';
import { unseenIn } from './prizes.ts';
import css from './door.css?inline';

/** The way into the dressing room. It sparkles while there is something new inside. */
export function DressButton({ onClick }: { onClick: () => void }) {
  const t = useBasketWords();
  const { hoard, keepsakes } = useKept();
  const hasNews = unseenIn(hoard, keepsakes.data.seen).length > 0;
  return (
    <Button
      className="dda-round dda-small-door dda-dress-button"
      aria-label={t(hasNews ? 'prizes.roomWithNews' : 'prizes.room')}
      title={t('prizes.room')}
      onClick={onClick}
    >
      <Styles name="basket-door">{css}</Styles>
      <img src={hatbox} alt="" />
      {hasNews && <img src={spark} alt="" />}
    </Button>
  );
}
