import type { SavePictures } from '../../../shell/saves/pictures.ts';
import { Styles } from '../../../shell/ui/Styles.tsx';
import { LAND_ART } from '../art/index.ts';
import { LAND_NAMES, LANDS } from '../lands.ts';
import { BESTS, type Bests } from '../save.ts';
import css from './save-pictures.css?inline';

/** The four lands, as on the menu, each with its best. */
function BestsPicture({ data }: { data: Bests }) {
  return (
    <span className="dda-saved-bests">
      <Styles name="basket-saves">{css}</Styles>
      {LANDS.map((land) => (
        <span key={land}>
          <img src={LAND_ART[land].backdrop.wide} alt={`Best in ${LAND_NAMES[land]}:`} />
          <span className="dda-plate">{data[land].score}</span>
        </span>
      ))}
    </span>
  );
}

export const SAVE_PICTURES: SavePictures = { [BESTS.name]: BestsPicture };
