import type { ReactNode } from 'react';
import { listOf, type Controls } from '../../runtime/input/bindings.ts';
import gamepad from '../art/gamepad.svg';
import hand from '../art/hand.svg';
import tooSmall from '../art/too-small.svg';
import { useShellState } from '../mount/store.ts';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { KeyCap } from '../ui/Prompt.tsx';
import { useShellWords } from '../words/index.ts';
import { aboutSeat } from './marks.ts';
import type { Devices } from './seating.ts';
import { SeatMark } from './SeatMark.tsx';

interface SeatCardProps {
  seat: number;
  /** The game's character. */
  picture: ReactNode;
  controls: Controls;
  /** Null until somebody has joined here. */
  devices: Devices | null;
  /** The screen has no room for another's thumbs. */
  isCramped: boolean;
  onPress: () => void;
}

/** A seat to take. It shows the ways to join, and then the one that was used. */
export function SeatCard({ seat, picture, controls, devices, isCramped, onPress }: SeatCardProps) {
  const t = useShellWords();
  const isByTouch = useShellState((state) => state.device === 'touch');
  const shown = devices ?? { hasKeys: !isByTouch, hasTouch: isByTouch && !isCramped, pad: 'any' };
  const waiting = isCramped ? 'join.seat.cramped' : 'join.seat.open';

  return (
    <Button
      className="dda-card dda-seat"
      data-side={seat}
      data-joined={devices ? '' : undefined}
      aria-label={aboutSeat(t, seat, t(devices ? 'join.seat.ready' : waiting))}
      onClick={onPress}
    >
      <span className="dda-card-picture">
        {isCramped && !devices ? (
          <img className="dda-too-small" src={tooSmall} alt="" />
        ) : (
          <span>{picture}</span>
        )}
      </span>
      <SeatMark seat={seat} />
      {devices && <Icon name="tick" />}
      <span className="dda-seat-devices">
        {shown.hasKeys && <Keys controls={controls} />}
        {shown.hasTouch && !shown.hasKeys && <img data-finger src={hand} alt="" />}
        {shown.pad && <img src={gamepad} alt="" />}
      </span>
    </Button>
  );
}

function Keys({ controls }: { controls: Controls }) {
  const keys = listOf(controls).flatMap(([, control]) => (control.label ? control.keys.slice(0, 1) : []));
  return (
    <span>
      {keys.slice(0, 4).map((name) => (
        <KeyCap key={name} device="keys" name={name} />
      ))}
    </span>
  );
}
