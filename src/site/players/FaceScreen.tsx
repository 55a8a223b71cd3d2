import { useStore } from 'zustand';
import { ScreenLayer } from '../../shell/screens/ScreenLayer.tsx';
import { Button } from '../../shell/ui/Button.tsx';
import { Icon } from '../../shell/ui/Icon.tsx';
import { ReadAloud } from '../../shell/ui/ReadAloud.tsx';
import { Title } from '../../shell/ui/Title.tsx';
import { Face } from './Face.tsx';
import { holdsFace } from './membership.ts';
import { animalOf, FACES, nameOf, type FaceName, type Player } from './profile.ts';
import { roster } from './roster.ts';

interface FaceScreenProps {
  onChoose: (face: FaceName) => void;
  /** With this, a removed player's face brings her back. */
  onBringBack?: (player: Player) => void;
  onBack: () => void;
}

/** The twelve animals, each always in the same place. */
export function FaceScreen({ onChoose, onBringBack, onBack }: FaceScreenProps) {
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
          aria-label={animalOf(face)}
          isMain={face === firstFree}
          onClick={() => onChoose(face)}
        >
          <Face face={face} />
        </Button>
      );
    }
    if (!holder.isRemoved || !onBringBack) return <Face key={face} face={face} />;
    const label = `Bring back ${nameOf(holder)}`;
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
    <ScreenLayer label="Pick your animal" className="dda-centred dda-veil">
      <div className="dda-panel dda-animals">
        <Title>Pick your animal</Title>
        <ReadAloud words="Pick your animal!" />
        <div>{FACES.map(tile)}</div>
        <Button icon="left" data-shortcut="back" isMain={!firstFree} onClick={onBack}>
          Back
        </Button>
      </div>
    </ScreenLayer>
  );
}
