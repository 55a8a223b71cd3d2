import { nth } from '../../../../../sim/lists.ts';
import { arriving, fall } from '../../rules/flights.ts';
import type { Conditions } from '../../rules/script.ts';
import { arrange, poisons, power, sharesFor } from '../kit/notes.ts';
import { dropped } from '../kit/routes.ts';
import { bats } from './bats.ts';
import { dark, lantern, LANTERN_LEVEL, type DarkScript } from './dark.ts';

const ORDER_SECONDS = 6.5;
const WARES = ['pumpkin', 'corn', 'apple'] as const;
/** For each order, the lantern (left or right) that each of its treats falls past. Something else passes the other. */
// prettier-ignore
const ORDERS = [[0, 0], [1, 0], [1, 1, 0], [0, 1, 1], [0, 1, 0], [1, 0, 0, 1], [1, 0, 1, 0]] as const;

/** In the dark all treats look alike. They fall in pairs, and swinging lanterns show which is which. */
export function toadstoolMarket(conditions: Conditions): DarkScript {
  const { field, baskets, isGentle } = conditions;
  const speed = 185;
  const lamps = [
    lantern(field, field.width * 0.24, { by: 0.14, seconds: 4.6 }),
    lantern(field, field.width * 0.76, { by: -0.14, seconds: 3.8 }),
  ];
  const toRim = (field.rimY * (1 - LANTERN_LEVEL)) / (speed * field.fallScale);
  const courses = ORDERS.map((sides, index) => {
    const at = 2.4 + index * ORDER_SECONDS;
    // The ware that is left off the card is the one that passes the other lantern.
    const [first, second, other] = [nth(WARES, index), nth(WARES, index + 1), nth(WARES, index + 2)];
    const pairs = sides.map((side, turn) => ({
      due: at + 2.3 + (turn * 3.9) / Math.max(sides.length - 1, 2),
      wanted: turn % 2 ? second : first,
      side,
    }));
    const drops = pairs.flatMap(({ due, wanted, side }) =>
      lamps.map(({ placeAt }, lamp) => {
        const flight = fall(field, placeAt(due - toRim).x, speed);
        return arriving(field, due, 'treat', flight, lamp === side ? wanted : other);
      }),
    );
    const looks = pairs.slice(0, isGentle ? 2 : undefined).map(({ wanted }) => wanted);
    // Two are asked for one of the others as well, so that each has a lantern to watch.
    return {
      drops,
      order: { at, until: at + ORDER_SECONDS, looks: baskets > 1 ? [...looks.slice(0, 2), other] : looks },
    };
  });
  const notes = arrange(conditions, [
    poisons(9.6, ORDER_SECONDS, [0.5, 0.3, 0.7, 0.46, 0.2, 0.56]),
    poisons(23.4, ORDER_SECONDS, [0.84, 0.14, 0.5, 0.3]),
    power(22.6, 0.3, 'wide'),
    power(42.2, 0.8, 'magnet'),
  ]);
  const swoopers = bats(conditions, [
    [15.8, 0.3],
    [22, 0.7],
    [28.8, 0.3],
    [35.4, 0.3],
    [36.4, 0.7],
    [42.8, 0.7],
  ]);
  return {
    seconds: 49,
    goal: { kind: 'orders', orders: courses.map(({ order }) => order) },
    drops: [
      ...courses.flatMap(({ drops }) => drops),
      ...notes.map((note) => dropped(field, note, 205)),
      ...swoopers.drops,
    ],
    shares: sharesFor(conditions, { wide: [0.42, 0.7, 0.88], tall: [0.6, 0.85, 1], pair: [0.3, 0.55, 0.8] }),
    ...dark(conditions, [...lamps, ...swoopers.glares]),
  };
}
