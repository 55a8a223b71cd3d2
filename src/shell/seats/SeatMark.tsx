import { nth } from '../../sim/lists.ts';
import { useShellWords } from '../words/index.ts';
import { SEAT_MARKS, seatName } from './marks.ts';

export function SeatMark({ seat }: { seat: number }) {
  const t = useShellWords();
  return <img className="dda-seat-mark" src={nth(SEAT_MARKS, seat)} alt={seatName(t, seat)} />;
}
