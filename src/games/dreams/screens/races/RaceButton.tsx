import { Button } from '../../../../shell/ui/Button.tsx';
import flag from '../../art/races/flag.svg';
import { MEDAL_PICTURES } from '../../art/races/index.ts';
import type { RoomId } from '../../rules/room/room.ts';

interface RaceButtonProps {
  room: RoomId;
  races: { medalsOf: (room: RoomId) => number; start: (room: RoomId) => void };
}

const WON = ['Bronze medal won', 'Silver medal won', 'Gold medal won'];

/** Starts a room's race, and wears the best medal won there. */
export function RaceButton({ room, races }: RaceButtonProps) {
  const medals = races.medalsOf(room);
  const medal = MEDAL_PICTURES[medals - 1];
  return (
    <Button className="dda-button dda-race-button" onClick={() => races.start(room)}>
      <img src={flag} alt="" />
      Race
      {medal && <img className="dda-race-won" src={medal} alt={WON[medals - 1]} />}
    </Button>
  );
}
