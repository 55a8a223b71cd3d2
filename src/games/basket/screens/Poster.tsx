import { useShell } from '../../../shell/mount/store.ts';
import { useSave } from '../../../shell/saves/use-save.ts';
import { Styles } from '../../../shell/ui/Styles.tsx';
import { useWords } from '../../../shell/words/use-words.ts';
import { sum } from '../../../sim/lists.ts';
import banana from '../art/animal/banana.svg';
import iceCreamCone from '../art/funky/ice-cream-cone.svg';
import backdrop from '../art/unicorn/backdrop-wide.svg';
import cupcake from '../art/unicorn/cupcake.svg';
import rainbowLolly from '../art/unicorn/rainbow-lolly.svg';
import { RESIDENTS } from '../art/unicorn/residents.ts';
import star from '../art/unicorn/star.svg';
import candyCorn from '../art/witch/candy-corn.svg';
import pumpkin from '../art/witch/pumpkin.svg';
import { betterOf, BESTS, PICNICS } from '../save.ts';
import { CARD_WORDS } from '../words/card.ts';
import { Best, PicnicCount } from './Best.tsx';
import { Landscape } from './Landscape.tsx';
import { Mascot } from './Mascot.tsx';
import css from './poster.css?inline';

const FALLING = [pumpkin, iceCreamCone, star, cupcake, banana];

/** The game's picture for the lobby. It names files, because a table would bring every picture in it. */
export function Poster() {
  return (
    <span className="dda-basket-poster">
      <Styles name="basket-poster">{css}</Styles>
      <Landscape backdrop={backdrop} habitat={RESIDENTS.wide} />
      <span className="dda-falling">
        {FALLING.map((picture) => (
          <img key={picture} src={picture} alt="" />
        ))}
      </span>
      <Mascot mood="eager" treats={[cupcake, rainbowLolly, candyCorn]} />
    </span>
  );
}

/** The player's best in any land or, in gentle play, her picnics in all of them. */
export function PlayerBest() {
  const t = useWords(CARD_WORDS);
  const bests = Object.values(useSave(BESTS).data);
  const picnics = Object.values(useSave(PICNICS).data);
  if (useShell().isGentle) return <PicnicCount t={t} picnics={sum(picnics)} />;
  return <Best t={t} {...bests.reduce(betterOf)} />;
}
