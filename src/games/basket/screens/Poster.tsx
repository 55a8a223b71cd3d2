import { useSave } from '../../../shell/saves/use-save.ts';
import { Styles } from '../../../shell/ui/Styles.tsx';
import banana from '../art/animal/banana.svg';
import iceCreamCone from '../art/funky/ice-cream-cone.svg';
import backdrop from '../art/unicorn/backdrop-wide.svg';
import cupcake from '../art/unicorn/cupcake.svg';
import rainbowLolly from '../art/unicorn/rainbow-lolly.svg';
import star from '../art/unicorn/star.svg';
import candyCorn from '../art/witch/candy-corn.svg';
import pumpkin from '../art/witch/pumpkin.svg';
import { betterOf, BESTS } from '../save.ts';
import { Best } from './Best.tsx';
import { Mascot } from './Mascot.tsx';
import css from './poster.css?inline';

const FALLING = [pumpkin, iceCreamCone, star, cupcake, banana];

/** The game's picture for the lobby. It names files, because a table would bring every picture in it. */
export function Poster() {
  return (
    <span className="dda-basket-poster">
      <Styles name="basket-poster">{css}</Styles>
      <img src={backdrop} alt="" />
      <span>
        {FALLING.map((picture) => (
          <img key={picture} src={picture} alt="" />
        ))}
      </span>
      <Mascot mood="eager" treats={[cupcake, rainbowLolly, candyCorn]} />
    </span>
  );
}

/** The player's best in any land. */
export function PlayerBest() {
  return <Best {...Object.values(useSave(BESTS).data).reduce(betterOf)} />;
}
