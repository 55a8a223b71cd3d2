import { Icon } from '../ui/Icon.tsx';
import { SeatMark } from './SeatMark.tsx';

export function PadNotice({ seat }: { seat: number }) {
  return (
    <output className="dda-notice dda-pad-notice">
      <SeatMark seat={seat} />
      <Icon name="gamepad" />
      <span>Wake the gamepad, or plug it in again.</span>
    </output>
  );
}
