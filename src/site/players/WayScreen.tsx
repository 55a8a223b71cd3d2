import { ScreenLayer } from '../../shell/screens/ScreenLayer.tsx';
import { Button } from '../../shell/ui/Button.tsx';
import { ReadAloud } from '../../shell/ui/ReadAloud.tsx';
import { Title } from '../../shell/ui/Title.tsx';
import { useSiteWords } from '../words/index.ts';
import type { FaceName } from './profile.ts';
import { Ride } from './Ride.tsx';

const WAYS = [
  { isGentle: true, ride: 'snail', way: 'gentle' },
  { isGentle: false, ride: 'rocket', way: 'ordinary' },
] as const;

interface WayScreenProps {
  face: FaceName;
  onChoose: (isGentle: boolean) => void;
  onBack: () => void;
}

/** Gentle or ordinary play, as her own animal on a snail and on a rocket. */
export function WayScreen({ face, onChoose, onBack }: WayScreenProps) {
  const t = useSiteWords();
  return (
    <ScreenLayer label={t('ways.title')} className="dda-centred dda-veil">
      <div className="dda-panel dda-ways">
        <Title>{t('ways.title')}</Title>
        <ReadAloud words={t('ways.aloud')} />
        {WAYS.map(({ isGentle, ride, way }) => (
          <Button key={way} className="dda-card" isMain={isGentle} onClick={() => onChoose(isGentle)}>
            <Ride face={face} ride={ride} />
            <span>
              <strong>{t(`ways.${way}.name`)}</strong> <small>{t(`ways.${way}.note`)}</small>
            </span>
          </Button>
        ))}
        <Button icon="left" data-shortcut="back" onClick={onBack}>
          {t('common.back')}
        </Button>
      </div>
    </ScreenLayer>
  );
}
