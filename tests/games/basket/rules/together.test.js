import { describe, expect, it } from 'vitest';
import { announcementFor } from '../../../../src/games/basket/announcements.ts';
import { FIELDS } from '../../../../src/games/basket/rules/field.ts';
import { hoverY } from '../../../../src/games/basket/rules/giants.ts';
import { hud } from '../../../../src/games/basket/rules/hud.ts';
import { ladderFor, medalsWon } from '../../../../src/games/basket/rules/medals.ts';
import { createState } from '../../../../src/games/basket/rules/state.ts';
import { step } from '../../../../src/games/basket/rules/step.ts';
import {
  ACCELERATION,
  BASKET_HALF_WIDTH,
  POISON_REACH,
  TOP_SPEED,
} from '../../../../src/games/basket/rules/tuning.ts';
import { NO_INPUT } from '../../../../src/sim/game.ts';
import { seeds } from '../../../bots/figures.js';
import { shellWords } from '../../../support/shell-words.js';
import { english } from '../english.js';
import { advance, drop, emptySky, GENTLE, ORDINARY, rowsOf, sky, types } from './scene.js';

const TWO = [ORDINARY, ORDINARY];

function standing(places, seats = TWO) {
  const state = emptySky('wide', seats);
  for (const [seat, x] of places.entries()) state.baskets[seat].x = x;
  return state;
}

/** Drops poison in a basket, and waits until nothing shields it. Returns what the poison did. */
function poisonFor(state, seat) {
  drop(state, 'poison', 0, seat);
  return advance(state, 7 * 60)[0].type;
}

describe('two baskets', () => {
  it('each follow their own input, and pass through each other with one bump that moves neither', () => {
    const [state, alone] = [standing([300, 500]), standing([300], [ORDINARY])];
    const events = advance(state, 45, { held: ['right'] });
    advance(alone, 45, { held: ['right'] });
    expect(types(events)).toEqual(['bumped']);
    expect(state.baskets.map(({ x }) => x)).toEqual([alone.baskets[0].x, 500]);
    expect(state.baskets[0].x).toBeGreaterThan(700);
  });

  it('share one score, and a treat between them goes to the nearer, once', () => {
    const state = standing([400, 540]);
    drop(state, 'treat', 75);
    drop(state, 'treat', -20);
    drop(state, 'treat', 0, 1);
    expect(advance(state, 1).map(({ seat }) => seat)).toEqual([1, 0, 1]);
    expect(hud(state)).toMatchObject({ score: 30, shares: [1, 2] });
  });

  it('share a power-up', () => {
    const state = standing([200, 700]);
    drop(state, 'power');
    advance(state, 1);
    expect(poisonFor(state, 1)).toBe('poisonBounced');
  });

  it('lose one life to a wall that hits both', () => {
    const state = standing([200, 700]);
    for (const seat of [0, 1]) drop(state, 'poison', 0, seat);
    advance(state, 1);
    expect(state.lives).toBe(2);
  });

  it('share the lives, but the one that has been hit more is only made dizzy', () => {
    const state = standing([200, 700]);
    const results = [1, 1, 1, 0, 1, 0].map((seat) => poisonFor(state, seat));
    expect(results).toEqual([
      'poisonCaught',
      'dizzied',
      'dizzied',
      'poisonCaught',
      'dizzied',
      'poisonCaught',
    ]);
    expect(hud(state).isOver).toBe(true);
  });

  it('need a higher score for a medal', () => {
    expect([3999, 4000].map((score) => medalsWon(score, ladderFor('wide', 2)))).toEqual([0, 1]);
  });

  it('are told whose a knock was', () => {
    const event = { type: 'dizzied', seat: 1 };
    expect(announcementFor(event, standing([]), english, shellWords)).toBe('Player 2: Dizzy!');
    expect(announcementFor({ ...event, seat: 0 }, emptySky(), english)).toBe('Dizzy!');
  });
});

describe('at different levels', () => {
  it('a gentle seat costs no life and has a rest from poison, and her partner has all three to lose', () => {
    const state = standing([200, 700], [ORDINARY, GENTLE]);
    drop(state, 'poison', 0, 1);
    expect(types(advance(state, 5 * 60))).toEqual(['dizzied']);
    expect([1, 1].map((seat) => poisonFor(state, seat))).toEqual(['poisonBounced', 'dizzied']);
    expect([0, 0, 0].map((seat) => poisonFor(state, seat))).toEqual(Array(3).fill('poisonCaught'));
  });

  it('nobody hides from poison behind a gentle partner', () => {
    const state = standing([400, 410], [ORDINARY, GENTLE]);
    drop(state, 'poison', 0, 1);
    advance(state, 1);
    expect(state.lives).toBe(2);
  });

  it('a picnic cannot be lost by an ordinary seat', () => {
    const state = standing([200, 700], [GENTLE, ORDINARY]);
    expect([1, 1, 1].map((seat) => poisonFor(state, seat))).toEqual(Array(3).fill('dizzied'));
    expect(state.lives).toBe(3);
  });

  it('a picnic for two takes twice the treats, which are all eaten, and ends once', () => {
    const state = createState(2, 'tall', [GENTLE, ORDINARY]);
    const events = types(advance(state, 300 * 60));
    const count = (type) => events.filter((each) => each === type).length;
    expect([state.treats, count('treatEaten'), count('basketFull'), count('picnicOver')]).toEqual([
      48, 48, 1, 1,
    ]);
  });
});

describe('a giant treat', () => {
  function under(places) {
    const state = standing(places);
    state.areTouching = true;
    state.giants.push({ x: 480, y: hoverY(state.field), speed: 200, ticksLeft: 120 });
    return state;
  }

  it.each([[[410, 550]], [[600, 360]]])('is shared by baskets at %j', (places) => {
    const state = under(places);
    expect(types(advance(state, 1))).toEqual(['giantCaught']);
    expect(hud(state)).toMatchObject({ score: 60, shares: [3, 3] });
  });

  it.each([[[480, 100]], [[410, 420]], [[480, 480]], [[200, 760]]])(
    'floats away from baskets at %j, and costs nothing',
    (places) => {
      const state = under(places);
      expect(types(advance(state, 120))).toEqual(['giantLeft']);
      expect(hud(state)).toMatchObject({ treats: 0, lives: 3 });
    },
  );

  it('waits for the one who is late', () => {
    expect(types(advance(under([100, 550]), 60, { pointer: { x: 410, y: 0 } }))).toEqual(['giantCaught']);
  });
});

describe.each(['wide', 'tall'])('what falls for two in the %s field', (shape) => {
  const { width } = FIELDS[shape];
  const skies = seeds(6, 200).map((seed) => sky(seed, shape, 400, NO_INPUT, TWO));
  const PLACES = Array.from(
    { length: (width - 2 * BASKET_HALF_WIDTH) / 2 + 1 },
    (_, index) => BASKET_HALF_WIDTH + 2 * index,
  );
  const safeFrom = ({ places }) =>
    PLACES.filter((x) => places.every((place) => Math.abs(place - x) > POISON_REACH));

  it('leaves a basket time to get clear of each row of poison, from anywhere that it was at the last', () => {
    // Enough to stop first, from full speed the wrong way.
    const turnSeconds = (2 * TOP_SPEED) / ACCELERATION;
    for (const [seed, things] of skies.entries()) {
      const rows = rowsOf(things);
      const traps = rows.filter((row, index) => {
        const reach = (row.lands - (rows[index - 1]?.lands ?? 0) - turnSeconds) * TOP_SPEED;
        const safe = safeFrom(row);
        const holes = safe.map((x, at) => (x - (safe[at - 1] ?? x)) / 2);
        return !(Math.max(...holes, safe[0] - PLACES[0], PLACES.at(-1) - safe.at(-1)) <= reach);
      });
      expect({ seed, traps }).toEqual({ seed, traps: [] });
    }
  });

  it('has walls with two gaps', () => {
    const walls = skies
      .flatMap(rowsOf)
      .filter(({ places }) => places.includes(width / 2) && places.length > 2);
    expect(walls.length).toBeGreaterThan(skies.length * 4);
    const gapsIn = (wall) => safeFrom(wall).filter((x, at, safe) => safe[at - 1] !== x - 2).length;
    expect(new Set(walls.map(gapsIn))).toEqual(new Set([2]));
  });

  it('begins with mirrored trails', () => {
    for (const things of skies) {
      const [first, second] = things.filter(({ kind }) => kind === 'treat');
      expect([first.x + second.x, first.lands]).toEqual([expect.closeTo(width), second.lands]);
    }
  });

  it('has a giant treat now and then, and no poison lands while one waits', () => {
    const state = createState(1, shape, [ORDINARY, GENTLE]);
    state.baskets[1].x = BASKET_HALF_WIDTH;
    const seen = { giantLeft: 0, poison: 0 };
    for (let tick = 0; tick < 400 * 60; tick++) {
      state.timers.grace = 2;
      const events = step(state, []);
      if (types(events).includes('giantLeft')) seen.giantLeft += 1;
      const isWaiting = state.giants.some(({ speed }) => speed === 0);
      if (isWaiting && events.some(({ thing }) => thing?.kind === 'poison')) seen.poison += 1;
    }
    expect(seen.giantLeft).toBeGreaterThan(6);
    expect(seen.poison).toBe(0);
  });
});
