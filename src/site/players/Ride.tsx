import balloons from './art/balloon.svg';
import snail from './art/gentle.svg';
import rocket from './art/ordinary.svg';
import { Face } from './Face.tsx';
import type { FaceName } from './profile.ts';

const RIDES = { snail, rocket, balloons };

interface RideProps {
  face: FaceName;
  ride: keyof typeof RIDES;
  /** Without one it is decoration. */
  label?: string;
}

/** A picture of a player's animal on its way somewhere. */
export function Ride({ ride, ...rider }: RideProps) {
  return (
    <span className="dda-card-picture dda-ride" data-ride={ride}>
      <img src={RIDES[ride]} alt="" />
      <Face {...rider} />
    </span>
  );
}
