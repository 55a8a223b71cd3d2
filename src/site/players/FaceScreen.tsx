import { useStore } from 'zustand';
import { ScreenLayer } from '../../shell/screens/ScreenLayer.tsx';
import { Button } from '../../shell/ui/Button.tsx';
import { Icon } from '../../shell/ui/Icon.tsx';
import { ReadAloud } from '../../shell/ui/ReadAloud.tsx';
import { Title } from '../../shell/ui/Title.tsx';
import { useSiteWords } from '../words/index.ts';
import { Face } from './Face.tsx';
import { holdsFace } from './membership.ts';
import { FACES, nameOf, type FaceName, type Player } from './profile.ts';
import { roster } from './roster.ts';

interface FaceScreenProps {
  onChoose: (face: FaceName) => void;
  /** With this, a removed player's face brings her back. */
  onBringBack?: (player: Player) => void;
  onBack: () => void;
}

/** The twelve animals, each always in the same place. */
export function FaceScreen({ onChoose, onBringBack, onBack }: FaceScreenProps) {
  const t = useSiteWords();
  const holders = useStore(roster).everyone.filter(holdsFace);
  const holderOf = (face: FaceName) => holders.find((each) => each.face === face);
  const firstFree = FACES.find((face) => !holderOf(face));

  function tile(face: FaceName) {
    const holder = holderOf(face);
    if (!holder) {
      return (
        <Button
          key={face}
          className="dda-round"
          aria-label={t(`animals.${face}`)}
          isMain={face === firstFree}
          onClick={() => onChoose(face)}
        >
          <Face face={face} />
        </Button>
      );
    }
    if (!holder.isRemoved || !onBringBack) return <Face key={face} face={face} />;
    const label = t('pick.bringBack', { name: nameOf(t, holder) });
    return (
      <Button
        key={face}
        className="dda-round dda-away"
        aria-label={label}
        title={label}
        onClick={() => onBringBack(holder)}
      >
        <Face {...holder} />
        <Icon name="undo" />
      </Button>
    );
  }

  return (
    <ScreenLayer label={t('pick.title')} className="dda-centred dda-veil">
      <div className="dda-panel dda-animals">
        <Title>{t('pick.title')}</Title>
        <ReadAloud words={t('pick.aloud')} />
        <div>{FACES.map(tile)}</div>
        <Button icon="left" data-shortcut="back" isMain={!firstFree} onClick={onBack}>
          {t('common.back')}
        </Button>
      </div>
    </ScreenLayer>
  );
}
