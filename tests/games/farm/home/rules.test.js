import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { adviceFor, bedFor } from '../../../../src/games/farm/home/rules/advice.ts';
import { ANIMALS, LIKES } from '../../../../src/games/farm/home/rules/animals.ts';
import { crossOf, inBasket } from '../../../../src/games/farm/home/rules/beds.ts';
import { inStore } from '../../../../src/games/farm/home/rules/decorations.ts';
import { CROSSES, FLOWERS, RECIPES } from '../../../../src/games/farm/home/rules/flowers.ts';
import { DECORATIONS, GOODS } from '../../../../src/games/farm/home/rules/goods.ts';
import { EMPTY_HOME } from '../../../../src/games/farm/home/rules/home.ts';
import { obey } from '../../../../src/games/farm/home/rules/obey.ts';
import {
  favouritesOf,
  varietyOf,
  withFlower,
  unplantedOf,
  withRaresOf,
} from '../../../../src/games/farm/home/rules/owned.ts';
import { priceOf } from '../../../../src/games/farm/home/rules/prices.ts';
import { stockOf } from '../../../../src/games/farm/home/rules/stall.ts';
import { BUD_SECONDS } from '../../../../src/games/farm/home/rules/tuning.ts';
import { HOME } from '../../../../src/games/farm/home/save.ts';
import { KINDS } from '../../../../src/games/farm/rules/kinds.ts';
import { envelopeOf, parseSave } from '../../../../src/runtime/saves/format.ts';

const homeWith = (...flowers) => structuredClone(flowers.reduce(withFlower, EMPTY_HOME));
const play = (home, ...commands) => commands.flatMap((command) => obey(home, command));
const plant = (flower, bed) => ({ type: 'plant', flower, bed });
const water = (bed) => ({ type: 'water', bed });
const buy = (good) => ({ type: 'buy', good });
const place = (decoration) => ({ type: 'place', decoration, spot: { x: 200, y: 900 } });
const seconds = (count) => Array.from({ length: count }, () => ({ type: 'growBuds' }));
const crossed = (events) => events.filter(({ type }) => type === 'crossed');

describe('crossing', () => {
  it('every two different kinds make a cross, and a rare one counts as its kind', () => {
    for (const a of KINDS)
      for (const b of KINDS) {
        expect(CROSSES.includes(crossOf(a, b)?.cross)).toBe(a !== b);
        expect(crossOf(`rare-${b}`, a)).toEqual(crossOf(a, b));
      }
  });

  it('takes two watered neighbours under a minute, and more water for each one after', () => {
    const home = homeWith('tulip', 'daisy');
    expect(crossed(play(home, plant('tulip', 0), plant('daisy', 1), water(0), ...seconds(60)))).toEqual([]);
    const cross = { type: 'crossed', bed: 0, cross: 'poppy', pair: ['daisy', 'tulip'] };
    expect(crossed(play(home, water(1), ...seconds(59)))).toEqual([{ ...cross, isNew: true }]);
    expect(crossed(play(home, water(0), water(1), ...seconds(59)))).toEqual([{ ...cross, isNew: false }]);
    expect([home.flowers.poppy, home.crosses]).toEqual([2, { poppy: [['daisy', 'tulip']] }]);
  });

  it('a flower in the middle crosses with both sides, however late the second is watered', () => {
    const home = homeWith('tulip', 'daisy', 'cactus');
    play(home, plant('tulip', 0), plant('daisy', 1), plant('cactus', 2), water(0), water(1), ...seconds(9));
    const events = play(home, water(2), water(1), ...seconds(BUD_SECONDS));
    expect(crossed(events).map(({ cross }) => cross)).toEqual(['poppy', 'dandelion']);
  });

  it('does not reach from the end of one row to the start of the next', () => {
    const home = homeWith('tulip', 'daisy');
    const events = play(home, plant('tulip', 4), plant('daisy', 5), water(4), water(5), ...seconds(60));
    expect(crossed(events)).toEqual([]);
  });
});

it('every cross and every animal is reached from one flower of each kind', () => {
  const home = homeWith(...KINDS);
  const clear = () => home.beds.map((_, bed) => ({ type: 'lift', bed }));
  for (const cross of CROSSES) {
    const [[a, b]] = RECIPES[cross];
    play(home, ...clear(), plant(a, 0), plant(b, 1), water(0), water(1), ...seconds(BUD_SECONDS));
  }
  expect(Object.keys(home.crosses)).toEqual(CROSSES);
  expect(varietyOf(home)).toBe(20);

  for (const animal of ANIMALS) {
    const { flowers, decorations } = LIKES[animal];
    expect(play(home, ...clear(), { type: 'welcomeAnimal' })).not.toContainEqual({
      type: 'animalCame',
      animal,
    });
    play(home, ...flowers.map(plant), ...decorations.map(buy), ...decorations.map(place));
    expect(play(home, { type: 'welcomeAnimal' })).toEqual([{ type: 'animalCame', animal }]);
  }
  play(home, ...clear(), ...home.placed.map(({ id }) => ({ type: 'putAway', id })));
  expect(home.animals).toEqual(ANIMALS);
});

it('a newcomer who only follows the advice makes a cross, and is then sent to the waves', () => {
  const home = homeWith();
  play(home, { type: 'beginDay', day: 1 });
  for (let turn = 0; turn < 60 && adviceFor(home).type !== 'play'; turn++) {
    const { type, flower, bed } = adviceFor(home);
    if (type === 'open') play(home, { type: 'openSurprise' });
    else if (type === 'plant') play(home, plant(flower, bedFor(home, flower)));
    else play(home, type === 'water' ? water(bed) : { type: 'growBuds' });
  }
  expect(adviceFor(home)).toEqual({ type: 'play' });
  expect(home.beds.flatMap((bed) => bed?.flower ?? []).sort()).toEqual(['daisy', 'poppy', 'tulip']);
});

describe('the day’s surprise', () => {
  const visit = (home, day) => play(home, { type: 'beginDay', day }, { type: 'openSurprise' })[0]?.surprise;

  it('comes once on each day of a visit, whichever way the clock has jumped', () => {
    const home = homeWith();
    const days = [100, 100, 101, 99_999, 102, 102, 3, 4];
    expect(days.map((day) => Boolean(visit(home, day)))).toEqual([
      true,
      false,
      true,
      true,
      true,
      false,
      true,
      true,
    ]);
  });

  it('waits, and does not pile up', () => {
    const home = homeWith();
    play(home, ...[1, 2, 30].map((day) => ({ type: 'beginDay', day })));
    expect([visit(home, 30), visit(home, 30)]).toEqual([
      { type: 'flowers', flowers: ['daisy', 'tulip'] },
      undefined,
    ]);
  });

  it('varies', () => {
    const home = homeWith('rose');
    play(home, plant('rose', 0));
    expect([1, 2, 3, 4, 5].map((day) => visit(home, day)).slice(1)).toEqual([
      { type: 'good', good: 'stones' },
      { type: 'flowers', flowers: ['daisy'] },
      { type: 'shower' },
      { type: 'good', good: 'pinwheel' },
    ]);
    expect(home.beds[0].isWatered).toBe(true);
  });
});

it('points out a second tulip in the basket, until the beds are needed for new flowers', () => {
  const home = homeWith(...Array(13).fill('tulip'));
  play(home, plant('tulip', 0));
  expect(unplantedOf(home)).toBe('tulip');
  for (let bed = 1; bed < 12; bed++) play(home, plant('tulip', bed));
  expect([unplantedOf(home), unplantedOf(withFlower(home, 'rose'))]).toEqual([undefined, 'rose']);
});

describe('the stall', () => {
  it('shows a few things, and then all that is in reach and two more', () => {
    expect(stockOf(homeWith(), 0, 'ordinary')).toHaveLength(4);
    const purse = priceOf('pond', 'ordinary');
    const inReach = GOODS.filter((good) => priceOf(good, 'ordinary') <= purse);
    const stock = stockOf(homeWith(), purse, 'ordinary');
    expect(stock).toEqual(expect.arrayContaining(inReach));
    expect(stock).toHaveLength(inReach.length + 2);
  });

  it('sells one pond and several stepping stones', () => {
    const home = homeWith();
    play(home, ...['pond', 'pond', 'stones', 'stones'].map(buy));
    expect(home.goods).toEqual({ pond: 1, stones: 2 });
    expect(stockOf(home, 1e9, 'ordinary').filter((good) => good in home.goods)).toEqual(['stones']);
  });

  it('puts the old hat back on when the new one is given back', () => {
    const home = homeWith();
    play(home, buy('bonnet'), buy('crown'));
    expect(home.look.hat).toBe('crown');
    play(home, { type: 'giveBack', good: 'crown', instead: 'bonnet' });
    expect([home.look.hat, home.goods.crown]).toEqual(['bonnet', 0]);
  });
});

it('her favourites are those that she has marked, and then the latest put out', () => {
  const home = homeWith();
  const things = ['pond', 'hens', 'gnome', 'kite'];
  play(home, ...things.map(buy), ...things.map(place));
  expect(favouritesOf(home)).toEqual(['kite', 'gnome', 'hens']);
  play(home, { type: 'mark', decoration: 'pond' });
  expect(favouritesOf(home)).toEqual(['pond', 'kite', 'gnome']);
});

describe('whatever is done', () => {
  const bed = fc.integer({ min: -1, max: 7 });
  const id = fc.nat(3);
  const flower = fc.constantFrom('daisy', 'tulip', 'rose', 'rare-rose', 'poppy');
  const decoration = fc.constantFrom('stones', 'pond');
  const good = fc.constantFrom('stones', 'pond', 'bonnet', 'crown', 'mintPaint');
  const spot = fc.record({ x: fc.double({ min: 1, max: 1700, noNaN: true }), y: fc.nat(1100) });
  const FIELDS = {
    plant: { flower, bed },
    replant: { from: bed, bed },
    lift: { bed },
    water: { bed },
    place: { decoration, spot },
    move: { id, spot },
    putAway: { id },
    mark: { decoration },
    wear: { good },
    buy: { good },
    giveBack: { good, instead: good },
    openSurprise: {},
    beginDay: { day: fc.integer() },
    welcomeAnimal: {},
  };
  const step = fc.oneof(
    fc.constant(seconds(BUD_SECONDS / 2)),
    fc.constant([0, 1, 2, 3, 4, 5].map(water)),
    ...Object.entries(FIELDS).map(([type, fields]) => fc.record({ type: fc.constant(type), ...fields })),
  );
  const commands = fc.array(step, { maxLength: 80, size: 'max' }).map((steps) => steps.flat());
  function start() {
    const home = withRaresOf(homeWith('daisy', 'daisy', 'tulip', 'rose'), { rare: { rose: 1 } });
    play(home, plant('daisy', 1), plant('tulip', 2));
    return home;
  }
  const after = (list) => {
    const home = start();
    play(home, ...list);
    return home;
  };
  const lost = (before, now) => [
    ...FLOWERS.filter((each) => (now.flowers[each] ?? 0) < before.flowers[each]),
    ...GOODS.filter((each) => (now.goods[each] ?? 0) < before.goods[each]),
    ...before.animals.filter((animal) => !now.animals.includes(animal)),
    ...Object.entries(before.crosses).flatMap(([cross, pairs]) =>
      pairs.filter((pair) => !now.crosses[cross]?.some((each) => each.join() === pair.join())),
    ),
  ];

  function expectSound(home) {
    const overdrawn = [
      ...FLOWERS.filter((each) => inBasket(home, each) < 0),
      ...DECORATIONS.filter((each) => inStore(home, each) < 0),
      ...[...Object.values(home.look), ...home.marked].filter((each) => each && !home.goods[each]),
    ];
    expect(overdrawn).toEqual([]);
    expect(new Set(home.placed.map((each) => each.id)).size).toBe(home.placed.length);
    expect(HOME.isPossible(home)).toBe(true);
    expect(parseSave(HOME, JSON.stringify(envelopeOf(HOME, home)))).toEqual({ data: home, problem: null });
  }

  it('nothing is lost but by giving it back, nothing is in two places, and it can be saved', () => {
    const property = fc.property(commands, (list) => {
      const home = start();
      const losses = list.flatMap((command) => {
        const before = structuredClone(home);
        obey(home, command);
        return lost(before, home).filter((each) => command.type !== 'giveBack' || each !== command.good);
      });
      expect(losses).toEqual([]);
      expectSound(home);
    });
    fc.assert(property, { seed: 1 });
  });

  it('two homes that meet lose nothing, and meeting again adds nothing', () => {
    const property = fc.property(commands.map(after), commands.map(after), (a, b) => {
      const merged = HOME.merge(a, b);
      expect([...lost(a, merged), ...lost(b, merged)]).toEqual([]);
      expect(HOME.merge(merged, b)).toEqual(merged);
      expectSound(merged);
    });
    fc.assert(property, { seed: 1 });
  });
});
