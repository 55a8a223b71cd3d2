// Home gardens as a child might leave them, for tests, benchmarks and pictures.
import { ANIMALS } from '../../../../src/games/farm/home/rules/animals.ts';
import { CROSSES, FLOWERS, RECIPES } from '../../../../src/games/farm/home/rules/flowers.ts';
import { DECORATIONS, GOODS } from '../../../../src/games/farm/home/rules/goods.ts';
import { EMPTY_HOME } from '../../../../src/games/farm/home/rules/home.ts';
import { SIZES } from '../../../../src/games/farm/home/rules/sizes.ts';

const oneOfEach = (names) => Object.fromEntries(names.map((name) => [name, 1]));

/** Rows of flowers' names, with a dot for an empty bed. */
const bedsOf = (rows) =>
  rows
    .trim()
    .split(/\s+/)
    .map((flower, bed) => (flower === '.' ? null : { flower, isWatered: bed % 3 === 0, bud: null }));

function gardenOf({ beds, decorations, more = [], crosses, ...rest }) {
  const spots = [...decorations.map((name) => [name, SIZES[name].usual.x, SIZES[name].usual.y]), ...more];
  const placed = spots.map(([decoration, x, y], id) => ({ id, decoration, x, y }));
  const goods = oneOfEach(rest.goods ?? Object.values(rest.look).filter(Boolean));
  for (const name of decorations) goods[name] = placed.filter((each) => each.decoration === name).length;
  return {
    ...EMPTY_HOME,
    flowers: oneOfEach(beds.flatMap((bed) => bed?.flower ?? [])),
    crosses: Object.fromEntries(crosses.map((cross) => [cross, [RECIPES[cross][0]]])),
    surprise: { day: null, isWaiting: false, opened: 3 },
    ...rest,
    beds,
    placed,
    goods,
  };
}

const growing = bedsOf(`
  daisy     poppy    rose      bluebell  tulip
  .         lavender snowdrop  peony     .
  sunflower cactus   .         .         .
  dandelion .        .         .         .`);
Object.assign(growing[10], { isWatered: true, bud: 8 });
growing[11].isWatered = true;

export const HALF_GROWN = gardenOf({
  beds: growing,
  decorations: DECORATIONS.slice(0, 13),
  crosses: ['poppy', 'snowdrop', 'peony', 'dandelion'],
  animals: ['ladybird', 'frog', 'mouse', 'tortoise', 'goldfinch'],
  look: { paint: 'mintPaint', hat: 'bonnet', costume: 'raincoat' },
});

/** Everything that there is, with each decoration in its usual place. */
export const FULL = gardenOf({
  beds: bedsOf(`
    sunflower  foxglove  rose        lanternflower starflower
    poppy      snowdrop  heartflower bluebell      dandelion
    paradise   lavender  rare-tulip  moonflower    firelily
    waterlily  daisy     pompom      rare-cactus   peony`),
  decorations: DECORATIONS,
  more: [['stones', 1480, 1140]],
  flowers: oneOfEach(FLOWERS),
  goods: GOODS,
  crosses: CROSSES,
  animals: [...ANIMALS],
  look: { paint: 'rosePaint', hat: 'flowerCrown', costume: 'fairy' },
});
