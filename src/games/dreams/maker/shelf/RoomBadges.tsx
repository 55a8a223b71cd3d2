import snail from '../../../../shell/art/snail.svg';
import twoFaces from '../../../../shell/art/two-faces.svg';
import { useShellWords } from '../../../../shell/words/index.ts';
import { trialTime } from '../../screens/trial-time.ts';
import type { Finish, Made } from '../made.ts';
import { build } from '../plan/build.ts';
import flag from './art/flag.svg';
import type { Exhibit } from './racks.ts';

/** Over a room's picture: whose it is, whether it needs two, and the time to beat. */
export function RoomBadges({ made: { plan, finish }, maker }: { made: Made; maker?: Exhibit['maker'] }) {
  return (
    <span className="dda-room-badges">
      {maker?.picture && <img src={maker.picture} alt={maker.name} />}
      {build(plan).room.players > 1 && <img src={twoFaces} alt="For two" />}
      {finish && <MakersTime finish={finish} />}
    </span>
  );
}

export function MakersTime({ finish: { ticks, seats } }: { finish: Finish }) {
  const t = useShellWords();
  return (
    <span className="dda-makers-time">
      <img src={flag} alt="Its maker’s time:" />
      <b translate="no">{trialTime(t, ticks)}</b>
      {seats.some(({ isGentle }) => isGentle) && <img src={snail} alt="Gentle play" />}
      {seats.length > 1 && <img src={twoFaces} alt="Two players" />}
    </span>
  );
}
