import type { Creature } from '../../../runtime/canvas/life.ts';
import { HATS } from '../art/basket/index.ts';
import { LAND_ART } from '../art/index.ts';
import blanket from '../art/picnic/blanket.svg';
import type { Land } from '../lands.ts';
import { Guest } from './Guest.tsx';
import { LiveMascot } from './LiveMascot.tsx';

/** The guests on their blanket, around the basket. */
export function Party({ land, guests }: { land: Land; guests: readonly Creature[] }) {
  return (
    <div className="dda-party">
      <img src={blanket} alt="" />
      {guests.slice(0, 2).map((guest) => (
        <Guest key={guest.picture} {...guest} />
      ))}
      <LiveMascot mood="starry" hat={HATS[land]} treats={LAND_ART[land].things.treat.pictures} />
      {guests.slice(2).map((guest) => (
        <Guest key={guest.picture} {...guest} />
      ))}
    </div>
  );
}
