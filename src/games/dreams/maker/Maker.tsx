import type { Places } from '../../../shell/mount/places.ts';
import { GameScreens } from '../../../shell/screens/GameScreens.tsx';
import type { InYourDreamsProps } from '../props.ts';

interface MakerProps extends InYourDreamsProps {
  places: Places;
  /** The code of a room that came by a link or from the host. */
  sent: string | null;
}

export function Maker({ places }: MakerProps) {
  return (
    <GameScreens screen="maker" onBack={() => places.goTo(null)}>
      {null}
    </GameScreens>
  );
}
