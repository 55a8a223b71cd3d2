import { nth, times } from '../../../sim/lists.ts';
import { LAND_ART } from '../art/index.ts';
import type { Land } from '../lands.ts';
import { PICNIC_TREATS } from '../rules/tuning.ts';

/** A cloth laid with a plate for every treat that a picnic needs. Each catch fills the next. */
export function Plates({ land, caught }: { land: Land; caught: readonly number[] }) {
  const { pictures } = LAND_ART[land].things.treat;
  return (
    <p className="dda-plates">
      <span className="dda-unseen">{`${caught.length} of ${PICNIC_TREATS} treats`}</span>
      {times(PICNIC_TREATS, (plate) => {
        const id = caught[plate];
        return <i key={plate}>{id !== undefined && <img src={nth(pictures, id)} alt="" />}</i>;
      })}
    </p>
  );
}
