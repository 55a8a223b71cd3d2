import { nth } from '../../sim/lists.ts';
import { SEAT_MARKS, seatName } from './marks.ts';

export function SeatMark({ seat }: { seat: number }) {
  return <img className="dda-seat-mark" src={nth(SEAT_MARKS, seat)} alt={seatName(seat)} />;
}
