import snail from '../../../../shell/art/snail.svg';
import twoFaces from '../../../../shell/art/two-faces.svg';
import { useShellWords } from '../../../../shell/words/index.ts';
import { trialTime } from '../../screens/trial-time.ts';
import { useMakerWords } from '../../words/maker.ts';
import type { Finish, Made } from '../made.ts';
import { build } from '../plan/build.ts';
import flag from './art/flag.svg';
import type { Exhibit } from './racks.ts';

/** Over a room's picture: whose it is, whether it needs two, and the time to beat. */
export function RoomBadges({ made: { plan, finish }, maker }: { made: Made; maker?: Exhibit['maker'] }) {
  const t = useMakerWords();
  return (
    <span className="dda-room-badges">
      {maker?.picture && <img src={maker.picture} alt={maker.name} />}
      {build(plan).room.players > 1 && <img src={twoFaces} alt={t('maker.badges.forTwo')} />}
      {finish && <MakersTime finish={finish} />}
    </span>
  );
}

export function MakersTime({ finish: { ticks, seats } }: { finish: Finish }) {
  const t = useMakerWords();
  const shellWords = useShellWords();
  return (
    <span className="dda-makers-time">
      <img src={flag} alt={t('maker.badges.makersTime')} />
      <b translate="no">{trialTime(shellWords, ticks)}</b>
      {seats.some(({ isGentle }) => isGentle) && <img src={snail} alt={t('maker.badges.gentle')} />}
      {seats.length > 1 && <img src={twoFaces} alt={t('maker.badges.twoPlayers')} />}
    </span>
  );
}
