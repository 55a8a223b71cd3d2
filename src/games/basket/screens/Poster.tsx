import { useSave } from '../../../shell/saves/use-save.ts';
import { Styles } from '../../../shell/ui/Styles.tsx';
import { nth } from '../../../sim/lists.ts';
import { LAND_ART } from '../art/index.ts';
import type { Land } from '../lands.ts';
import { betterOf, BESTS } from '../save.ts';
import { Best } from './Best.tsx';
import { Mascot } from './Mascot.tsx';
import css from './poster.css?inline';

const treat = (land: Land, index = 0) => nth(LAND_ART[land].things.treat.pictures, index);
const [STAR] = LAND_ART.unicorn.things.power.pictures;
const FALLING = [treat('witch', 1), treat('funky'), STAR, treat('unicorn'), treat('animal')];

/** The game's picture for the lobby. */
export function Poster() {
  return (
    <span className="dda-basket-poster">
      <Styles name="basket-poster">{css}</Styles>
      <img src={LAND_ART.unicorn.backdrop.wide} alt="" />
      <span>
        {FALLING.map((picture) => (
          <img key={picture} src={picture} alt="" />
        ))}
      </span>
      <Mascot mood="eager" treats={[treat('unicorn'), treat('unicorn', 3), treat('witch')]} />
    </span>
  );
}

/** The player's best in any land. */
export function PlayerBest() {
  return <Best {...Object.values(useSave(BESTS).data).reduce(betterOf)} />;
}
