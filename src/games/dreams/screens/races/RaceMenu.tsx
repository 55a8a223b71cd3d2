import { Button } from '../../../../shell/ui/Button.tsx';
import door from '../../art/things/hint-door.svg';
import { useDreamsWords } from '../../words/index.ts';

/** The pause screen's buttons during a race. */
export function RaceMenu({ onRestart, onLeave }: { onRestart: () => void; onLeave: () => void }) {
  const t = useDreamsWords();
  return (
    <>
      <Button icon="restart" onClick={onRestart}>
        {t('race.restart')}
      </Button>
      <Button onClick={onLeave}>
        <img src={door} alt="" />
        <span>{t('race.stop')}</span>
      </Button>
    </>
  );
}
