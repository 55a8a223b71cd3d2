import { Backdrop } from '../shell/ui/Backdrop.tsx';
import { Creature } from '../shell/ui/Creature.tsx';
import { LIFE, MOON } from './art/life.ts';
import lobbyTall from './art/lobby-tall.svg';
import lobbyWide from './art/lobby-wide.svg';

export function NightSky() {
  return (
    <>
      <Backdrop wide={lobbyWide} tall={lobbyTall} life={LIFE} />
      <Creature className="dda-moon" {...MOON} />
    </>
  );
}
