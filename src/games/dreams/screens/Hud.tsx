import { useStore } from 'zustand';
import { Star } from '../../../shell/ui/Stars.tsx';
import { Hearts, Tally } from '../../../shell/ui/Tally.tsx';
import { times } from '../../../sim/lists.ts';
import { CLOUD_ICON, CLOUD_SPENT_ICON, TERROR_ICON } from '../art/characters/index.ts';
import { MASK_CRACKED_ICON, MASK_ICON } from '../art/lunafur/index.ts';
import { KEY_EMPTY_ICON, KEY_ICON } from '../art/things/index.ts';
import { KEY_ROOMS } from '../rooms/list.ts';
import { CRACKS_TO_WIN } from '../rules/boss/boss.ts';
import { CLOUDS, HEARTS } from '../rules/tuning.ts';
import type { DreamRun } from '../run.ts';

/** A phone has room for no more. */
const MOST_STARS_IN_A_ROW = 3;

export function Hud({ run }: { run: DreamRun }) {
  const {
    hearts,
    clouds,
    keys,
    starsHere,
    allStarsHere,
    isLair,
    roomName,
    checkpointName,
    nightmares,
    cracks,
    hint,
  } = useStore(run.hud);

  return (
    <>
      <div className="dda-dream-hud">
        {hearts !== null && (
          <p className="dda-plate" data-hud="hearts" data-value={hearts}>
            <Hearts name="Hearts" count={hearts} of={HEARTS} />
          </p>
        )}
        <p className="dda-plate" data-hud="clouds" data-value={clouds}>
          <Tally name="Clouds" count={clouds} of={CLOUDS} full={CLOUD_ICON} empty={CLOUD_SPENT_ICON} />
        </p>
        <p className="dda-plate" data-hud="keys" data-value={keys}>
          <Tally name="Keys" count={keys} of={KEY_ROOMS.length} full={KEY_ICON} empty={KEY_EMPTY_ICON} />
        </p>
        {isLair && (
          <p className="dda-plate">
            <Tally
              name="Cracks in the mask"
              count={cracks}
              of={CRACKS_TO_WIN}
              full={MASK_CRACKED_ICON}
              empty={MASK_ICON}
            />
          </p>
        )}
        {!isLair && allStarsHere > 0 && (
          <p className="dda-plate">
            <RoomStars count={starsHere} of={allStarsHere} />
          </p>
        )}
        {nightmares > 0 && (
          <p className="dda-plate">
            <img src={TERROR_ICON} alt="Nightmares left:" />
            <b key={nightmares}>{nightmares}</b>
          </p>
        )}
      </div>
      <p
        key={checkpointName}
        className="dda-place-name dda-outlined"
        data-hushed={hint !== null || undefined}
      >
        <small>{roomName}</small> <b>{checkpointName}</b>
      </p>
    </>
  );
}

function RoomStars({ count, of }: { count: number; of: number }) {
  return (
    <span className="dda-stars">
      {of <= MOST_STARS_IN_A_ROW ? (
        times(of, (index) => <Star key={index} isWon={index < count} />)
      ) : (
        <>
          <Star isWon />
          <b aria-hidden>{`${count}/${of}`}</b>
        </>
      )}
      <span className="dda-unseen">{`${count} of ${of} stars`}</span>
    </span>
  );
}
