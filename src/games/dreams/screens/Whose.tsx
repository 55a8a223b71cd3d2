import { SeatMark } from '../../../shell/seats/SeatMark.tsx';
import { sheepAt } from '../art/characters/sheep.ts';

export function Whose({ seat }: { seat: number }) {
  return (
    <span className="dda-whose">
      <img src={sheepAt(seat).icons.face} alt="" />
      <SeatMark seat={seat} />
    </span>
  );
}
