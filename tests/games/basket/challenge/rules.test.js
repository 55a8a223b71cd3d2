import { describe, expect, it } from 'vitest';
import { createGhost, GHOST_PICTURES } from '../../../../src/games/basket/challenge/ghosts.ts';
import { simplify } from '../../../../src/games/basket/challenge/path.ts';
import { leadOf, seatsFor, stepFor } from '../../../../src/games/basket/challenge/rules.ts';
import { beginTrace, extendTrace } from '../../../../src/games/basket/challenge/trace.ts';
import { hud } from '../../../../src/games/basket/rules/hud.ts';
import { createState } from '../../../../src/games/basket/rules/state.ts';
import { NO_INPUT } from '../../../../src/sim/game.ts';
import { masher, sloppy } from '../../../bots/basket-bots.js';
import { look } from '../../../bots/basket-play.js';

const [ORDINARY, GENTLE] = [{ isGentle: false }, { isGentle: true }];
const PLAYERS = [[ORDINARY], [GENTLE], [ORDINARY, GENTLE], [GENTLE, ORDINARY], [GENTLE, GENTLE]];
const SECONDS = 40;

/** Takes up a challenge and plays it to its end. Each bot is given the state. */
function takeUp({ round, baskets }, players, bots, onTick = () => {}) {
  const state = { ...createState(7, 'wide', seatsFor(baskets, players)), round };
  const [step, drops, events] = [stepFor(SECONDS), [], []];
  while (!hud(state).isOver && state.ticks < 600 * 60) {
    events.push(
      ...step(
        state,
        bots.map((bot) => bot(state)),
      ),
    );
    for (const { id, kind, x } of state.things) drops[id] ??= [state.director.tick, kind, x];
    onTick(state);
  }
  return { state, drops, events, ...hud(state) };
}

describe.each([
  { round: 'endless', baskets: 1 },
  { round: 'endless', baskets: 2 },
  { round: 'picnic', baskets: 1 },
  { round: 'picnic', baskets: 2 },
])('a challenge of the $round round for $baskets', (sent) => {
  it('drops the same things for whoever takes it up, and comes to an end', () => {
    const runs = PLAYERS.map((players, index) =>
      takeUp(
        sent,
        players,
        players.map((_, seat) => masher(index + 9 * seat)),
      ),
    );
    const shared = Math.min(...runs.map(({ drops }) => drops.length));
    expect(shared).toBeGreaterThan(24);
    for (const { drops, isOver } of runs)
      expect([drops.slice(0, shared), isOver]).toEqual([runs[0].drops.slice(0, shared), true]);
  });
});

it('a gentle player cannot lose an endless round: she has the sender’s time, and then a picnic', () => {
  const { lives, seconds, events } = takeUp({ round: 'endless', baskets: 1 }, [GENTLE], [masher(1)]);
  const count = (wanted) => events.filter(({ type }) => type === wanted).length;
  expect([lives, seconds, count('basketFull'), count('picnicOver'), count('gameOver')]).toEqual([
    3,
    SECONDS,
    1,
    1,
    0,
  ]);
  expect(count('treatEaten')).toBeGreaterThan(0);
});

it('the helper of one who is alone catches its share, holds giant treats, and costs no life', () => {
  const bot = sloppy(1);
  const { shares, treats, events } = takeUp(
    { round: 'endless', baskets: 2 },
    [ORDINARY],
    [(state) => bot(look(state))],
  );
  expect(shares[1] / treats).toBeGreaterThan(0.35);
  expect(events.some(({ type }) => type === 'giantCaught')).toBe(true);
  expect(events.filter(({ type }) => type === 'poisonCaught').map(({ seat }) => seat)).toEqual([0, 0, 0]);
});

it('either of two can steer one basket', () => {
  const bots = [() => NO_INPUT, () => ({ ...NO_INPUT, held: ['left'] })];
  expect(takeUp({ round: 'endless', baskets: 1 }, [ORDINARY, ORDINARY], bots).state.baskets[0].x).toBe(62);
});

it('the higher score leads, or in a picnic the shorter time', () => {
  const [own, sent] = [
    { score: 600, seconds: 72 },
    { score: 550, seconds: 62 },
  ];
  expect([leadOf('endless', own, sent), leadOf('picnic', own, sent)]).toEqual([50, -10]);
});

it('a ghost keeps time with the drops though hits stop them at other moments, and then floats away', () => {
  const sent = { round: 'endless', baskets: 1 };
  const places = [];
  let trace;
  takeUp(sent, [ORDINARY], [masher(2)], (state) => {
    extendTrace((trace ??= beginTrace(state)), state);
    places[state.director.tick] = state.baskets[0].x;
  });

  const [errors, bot] = [[], sloppy(3)];
  let ghost;
  const { state: ended } = takeUp(sent, [ORDINARY], [(state) => bot(look(state))], (state) => {
    const time = state.ticks / 60;
    ghost ??= createGhost(state, simplify(trace[0], 4));
    ghost.update([], time);
    function sprite(picture, x) {
      expect(Object.values(GHOST_PICTURES)).toContain(picture);
      errors[state.director.tick] = Math.abs(x - (places[state.director.tick] ?? x));
    }
    ghost.behind({ sprite }, { time, lag: 0, isMotionReduced: false });
  });
  expect(Math.max(...errors.slice(4, places.length - 3))).toBeLessThan(9);
  expect((errors.length - places.length) / 60).toBeCloseTo(1.6, 0);
  expect(ended.director.tick).toBeGreaterThan(errors.length);
});
