import { ScreenLayer } from '../../shell/screens/ScreenLayer.tsx';
import { Button } from '../../shell/ui/Button.tsx';
import { ReadAloud } from '../../shell/ui/ReadAloud.tsx';
import { Title } from '../../shell/ui/Title.tsx';
import { useSiteWords } from '../words/index.ts';
import { nameOf, type Player } from './profile.ts';
import { Ride } from './Ride.tsx';

interface RemovedScreenProps {
  player: Player;
  onUndo: () => void;
  onClose: () => void;
}

/** The big button, which Space presses and the hand points to, is the one that undoes it. */
export function RemovedScreen({ player, onUndo, onClose }: RemovedScreenProps) {
  const t = useSiteWords();
  return (
    <ScreenLayer label={t('goodbye.title')} className="dda-centred dda-veil">
      <div className="dda-panel dda-goodbye">
        <Title>{t('goodbye.title')}</Title>
        <ReadAloud words={t('goodbye.aloud')} />
        <Ride face={player.face} ride="balloons" label={nameOf(t, player)} />
        <p>{t('goodbye.kept')}</p>
        <footer>
          <Button icon="undo" isMain onClick={onUndo}>
            {t('goodbye.undo')}
          </Button>
          <Button icon="tick" onClick={onClose}>
            {t('common.done')}
          </Button>
        </footer>
      </div>
    </ScreenLayer>
  );
}
