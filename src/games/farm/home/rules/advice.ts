import { leastBy } from '../../../../sim/lists.ts';
import { crossAt, crossOf } from './beds.ts';
import { inStore } from './decorations.ts';
import type { Flower } from './flowers.ts';
import { DECORATIONS, type Decoration } from './goods.ts';
import { BEDS_IN_A_ROW, type Home } from './home.ts';
import { unplantedOf } from './owned.ts';

/** The best thing to do next, for the hand that points and the key that presses. */
export type Advice =
  | { type: 'open' }
  | { type: 'plant'; flower: Flower }
  | { type: 'water'; bed: number }
  | { type: 'place'; decoration: Decoration }
  | { type: 'watch'; bed: number }
  | { type: 'play' };

export function adviceFor(home: Home): Advice {
  if (home.surprise.isWaiting) return { type: 'open' };
  const flower = unplantedOf(home);
  if (flower) return { type: 'plant', flower };
  const decoration = DECORATIONS.find((each) => inStore(home, each) > 0);
  if (decoration) return { type: 'place', decoration };
  const promising = [...home.beds.keys()].filter((bed) => {
    const made = crossAt(home, bed);
    return made && !home.crosses[made.cross];
  });
  const dry = promising
    .filter((bed) => home.beds[bed]?.bud === null)
    .flatMap((bed) => [bed, bed + 1])
    .find((bed) => !home.beds[bed]?.isWatered);
  if (dry !== undefined) return { type: 'water', bed: dry };
  return promising[0] === undefined ? { type: 'play' } : { type: 'watch', bed: promising[0] };
}

/** The empty bed where a flower would make the most that is new. A cross is kept from taking such a place. */
export function bedFor(home: Home, flower: Flower): number | undefined {
  function worthOf(bed: number): number {
    const place = bed % BEDS_IN_A_ROW;
    const beside = [place > 0 && home.beds[bed - 1], place < BEDS_IN_A_ROW - 1 && home.beds[bed + 1]];
    const worths = beside.map((neighbour) => {
      if (!neighbour) return 0;
      const made = crossOf(flower, neighbour.flower);
      if (!made) return -2;
      return home.crosses[made.cross] ? 1 : 4;
    });
    // The middle of a row has room on both sides, and the first rows are the first that a small screen shows.
    const isMiddle = place === (BEDS_IN_A_ROW - 1) / 2;
    return (
      (worths[0] ?? 0) + (worths[1] ?? 0) + (isMiddle ? 0.5 : place / 20) - Math.floor(bed / BEDS_IN_A_ROW)
    );
  }
  const empty = [...home.beds.keys()].filter((bed) => !home.beds[bed]);
  return leastBy(empty, (bed) => -worthOf(bed));
}
