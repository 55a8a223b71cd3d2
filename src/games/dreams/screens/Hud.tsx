import { useStore } from 'zustand';
import { Stars } from '../../../shell/ui/Stars.tsx';
import { Hearts, Tally } from '../../../shell/ui/Tally.tsx';
import { CLOUD_ICON, CLOUD_SPENT_ICON, TERROR_ICON } from '../art/characters/index.ts';
import { MASK_CRACKED_ICON, MASK_ICON } from '../art/lunafur/index.ts';
import { KEY_EMPTY_ICON, KEY_ICON } from '../art/things/index.ts';
import { CRACKS_TO_WIN } from '../rules/boss/boss.ts';
import { KEY_ROOMS } from '../rules/room/room.ts';
import { CLOUDS, HEARTS } from '../rules/tuning.ts';
import type { DreamRun } from '../run.ts';

export function Hud({ run }: { run: DreamRun }) {
  const { hearts, clouds, keys, starsHere, room, roomName, checkpointName, nightmares, cracks, hint } =
    useStore(run.hud);

  return (
    <>
      <div className="dda-dream-hud">
        <p className="dda-plate" data-hud="hearts" data-value={hearts}>
          <Hearts name="Hearts" count={hearts} of={HEARTS} />
        </p>
        <p className="dda-plate" data-hud="clouds" data-value={clouds}>
          <Tally name="Clouds" count={clouds} of={CLOUDS} full={CLOUD_ICON} empty={CLOUD_SPENT_ICON} />
        </p>
        <p className="dda-plate" data-hud="keys" data-value={keys}>
          <Tally name="Keys" count={keys} of={KEY_ROOMS.length} full={KEY_ICON} empty={KEY_EMPTY_ICON} />
        </p>
        {room !== 'hub' && (
          <p className="dda-plate">
            {room === 'lair' ? (
              <Tally
                name="Cracks in the mask"
                count={cracks}
                of={CRACKS_TO_WIN}
                full={MASK_CRACKED_ICON}
                empty={MASK_ICON}
              />
            ) : (
              <Stars count={starsHere} />
            )}
          </p>
        )}
        {room === 'fight' && nightmares > 0 && (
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
