import { nth, times } from '../../../sim/lists.ts';
import { LAND_ART } from '../art/index.ts';
import type { Land } from '../lands.ts';
import { PICNIC_TREATS } from '../rules/tuning.ts';
import { useBasketWords } from '../words/index.ts';

interface PlatesProps {
  land: Land;
  caught: readonly number[];
  baskets: number;
}

/** A cloth laid with the plates that a picnic needs. Catches fill them in turn, with as many treats as there are baskets. */
export function Plates({ land, caught, baskets }: PlatesProps) {
  const t = useBasketWords();
  const { pictures } = LAND_ART[land].things.treat;
  return (
    <p className="dda-plates" data-heaped={baskets > 1 || undefined}>
      <span className="dda-unseen">
        {t('picnic.plates', { count: caught.length, all: PICNIC_TREATS * baskets })}
      </span>
      {times(PICNIC_TREATS, (plate) => (
        <i key={plate}>
          {times(baskets, (helping) => {
            const id = caught[plate * baskets + helping];
            return id !== undefined && <img key={helping} src={nth(pictures, id)} alt="" />;
          })}
        </i>
      ))}
    </p>
  );
}
