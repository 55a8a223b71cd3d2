import { ScreenLayer } from '../../shell/screens/ScreenLayer.tsx';
import { Button } from '../../shell/ui/Button.tsx';
import { ReadAloud } from '../../shell/ui/ReadAloud.tsx';
import { Title } from '../../shell/ui/Title.tsx';
import { Face } from './Face.tsx';
import { nameOf, type Player } from './profile.ts';

interface RemovedScreenProps {
  player: Player;
  onUndo: () => void;
  onClose: () => void;
}

/** The big button, which Space presses and the hand points to, is the one that undoes it. */
export function RemovedScreen({ player, onUndo, onClose }: RemovedScreenProps) {
  return (
    <ScreenLayer label="Bye for now!" className="dda-centred dda-veil">
      <div className="dda-panel dda-goodbye">
        <Title>Bye for now!</Title>
        <ReadAloud words="Bye for now! The yellow button brings you back." />
        <Face {...player} label={nameOf(player)} />
        <p>Their progress is kept. To bring them back later, add a player and pick this animal.</p>
        <footer>
          <Button icon="undo" isMain onClick={onUndo}>
            Bring back
          </Button>
          <Button icon="tick" onClick={onClose}>
            Done
          </Button>
        </footer>
      </div>
    </ScreenLayer>
  );
}
