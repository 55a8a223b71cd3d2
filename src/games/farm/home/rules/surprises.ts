import { leastBy, nth } from '../../../../sim/lists.ts';
import { KINDS } from '../../rules/kinds.ts';
import { water } from './beds.ts';
import type { HomeEvent, Surprise } from './events.ts';
import { CROSSES } from './flowers.ts';
import type { Home } from './home.ts';
import { plus } from './owned.ts';
import { hasRoomFor } from './stall.ts';
import { PRESENTS, WELCOME } from './tuning.ts';

/** Another of whichever she has fewest of, so that a surprise never takes the place of a discovery. */
function seedling(home: Home): Surprise {
  const hers = [...KINDS, ...CROSSES].filter((flower) => home.flowers[flower]);
  return { type: 'flowers', flowers: [leastBy(hers, (flower) => home.flowers[flower] ?? 0) ?? KINDS[0]] };
}

function present(home: Home): Surprise {
  const wanted = PRESENTS.filter((good) => hasRoomFor(home, good));
  const good = leastBy(wanted, (each) => home.goods[each] ?? 0);
  return good ? { type: 'good', good } : seedling(home);
}

function shower(home: Home): Surprise {
  return home.beds.some((bed) => bed && !bed.isWatered) ? { type: 'shower' } : seedling(home);
}

function surpriseIn(home: Home): Surprise {
  const { opened } = home.surprise;
  if (opened === 0) return { type: 'flowers', flowers: [...WELCOME] };
  return nth([present, seedling, shower], opened - 1)(home);
}

/** Any day but the last is a new one, earlier or later, so a wrong clock holds nothing up. */
export function beginDay(home: Home, day: number): void {
  if (day !== home.surprise.day) home.surprise = { ...home.surprise, day, isWaiting: true };
}

export function openSurprise(home: Home, events: HomeEvent[]): void {
  if (!home.surprise.isWaiting) return;
  const surprise = surpriseIn(home);
  home.surprise = { ...home.surprise, isWaiting: false, opened: home.surprise.opened + 1 };
  events.push({ type: 'surpriseOpened', surprise });
  if (surprise.type === 'good') home.goods = plus(home.goods, surprise.good, 1);
  else if (surprise.type === 'shower') for (const bed of home.beds.keys()) water(home, bed, events);
  else for (const flower of surprise.flowers) home.flowers = plus(home.flowers, flower, 1);
}
