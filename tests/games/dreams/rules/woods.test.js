import { describe, expect, it } from 'vitest';
import { bodyBox, isBlocked, isSolid } from '../../../../src/games/dreams/rules/player/collision.ts';
import { parseRoom } from '../../../../src/games/dreams/rules/room-text/parse-room.ts';
import { step } from '../../../../src/games/dreams/rules/step.ts';
import { createTrial } from '../../../../src/games/dreams/rules/trial.ts';
import { HEARTS, TILE } from '../../../../src/games/dreams/rules/tuning.ts';
import { flightOf, mothsIn } from '../../../../src/games/dreams/rules/woods/moths.ts';
import { isInBloom } from '../../../../src/games/dreams/rules/woods/soaked.ts';
import { NO_INPUT } from '../../../../src/sim/game.ts';
import { times } from '../../../../src/sim/lists.ts';
import { between, createRandom } from '../../../../src/sim/random.ts';
import { seeds } from '../../../bots/figures.js';
import { scene } from './scene.js';

const SKY = 5;
const GENTLE = { isGentle: true };
const ORDINARY = { isGentle: false };
const draw = (grid, seats) => scene(grid, { sky: SKY, seats });
/** Rows are counted in the drawing, below the sky. */
const topOf = (row) => (SKY + row) * TILE;
const blooms = ({ state }, row, columns) =>
  columns.map((column) => isInBloom(state.level, column, SKY + row));

describe('a moonflower', () => {
  const GARDEN = `
    ..L.L...L.
    .C........
    ##########`;

  it('is no foothold while it is shut, whatever his own glow', () => {
    const play = draw(GARDEN);
    play.until(() => play.pj.x > 2.2 * TILE, 'right');
    play.jumpToApex();
    play.until(() => play.pj.footing);
    expect(play.pj.y).toBe(topOf(2));
  });

  it('opens near a cloud and no further off, and shuts half a second after the cloud has gone', () => {
    const play = draw(GARDEN);
    play.cloudAtApex();
    play.wait(30);
    expect(blooms(play, 0, [2, 4, 8])).toEqual([true, true, false]);
    expect(play.count('flowerOpened')).toBe(1);
    play.until(() => play.count('cloudGone'));
    expect(play.until(() => !blooms(play, 0, [4])[0])).toBeCloseTo(30, -1);
  });

  it('holds him while it is open, and gives his clouds back', () => {
    const play = draw(GARDEN);
    play.cloudAtApex();
    play.until(() => play.pj.footing?.on === 'tile', 'right');
    expect(play.pj).toMatchObject({ y: topOf(0), cloudsLeft: 3 });
  });

  it('stays open, and from further off, by a hooked cloud', () => {
    const play = draw(`
      .o.....L.L
      ..........
      .C........
      ##########`);
    play.cloudAtApex();
    play.wait(600);
    expect(blooms(play, 0, [7, 9])).toEqual([true, false]);
  });
});

describe('a shadow', () => {
  const WALL = `
    ....#.....
    ...._.....
    .C.._...E.
    ##########`;

  it('is a bridge until a cloud shines on it', () => {
    const play = draw(`
      .C........
      ###_____##
      ..........`);
    play.until(() => play.pj.x > 5 * TILE, 'right');
    play.wait(60);
    expect(play.pj.y).toBe(topOf(1));
    play.cloudAtApex();
    play.wait(10);
    expect(isSolid(play.state.level, 5, SKY + 1)).toBe(false);
  });

  it('is a wall until it is melted, and never forms round him', () => {
    const play = draw(WALL);
    play.wait(60, 'right');
    expect(play.pj.x).toBeLessThan(4 * TILE);
    play.wait(12, 'left');
    play.cloudAtApex();
    play.until(() => play.pj.footing?.on === 'tile', 'left');
    play.until(() => play.pj.x > 4.2 * TILE, 'right');
    play.wait(400);
    expect([play.state.level.clouds, isBlocked(play.state.level, bodyBox(play.pj))]).toEqual([[], false]);
    play.wait(60, 'right');
    expect(isSolid(play.state.level, 4, SKY + 2)).toBe(true);
  });

  it('gives way to a firefly that leads through it', () => {
    const play = scene('....#.....\n'.repeat(6) + WALL, { seats: [GENTLE] });
    play.until(() => play.pj.x > 6 * TILE, 'right');
    expect(play.count('cloudSummoned')).toBe(0);
  });
});

describe('a lantern moth', () => {
  const flight = ({ state: { level } }) => flightOf(level, mothsIn(level.room)[0], 0, level.ticks);

  it('with no track shines while it is touched, and for four seconds more', () => {
    const play = draw(`
      ......L...
      .C..l.....
      ##########`);
    play.until(() => play.count('mothWoken'), 'right');
    play.wait(400);
    expect([blooms(play, 0, [6]), play.count('mothWoken')]).toEqual([[true], 1]);
    expect(play.until(() => flight(play).shining === 0, 'left') / 60).toBeCloseTo(4.5, 0);
  });

  it('wakes to the pillow, carries its light along its track, and comes home dark to be woken again', () => {
    const play = draw(`
      ...L..........L.
      .C.l---------...
      ################`);
    play.press('swing');
    play.wait(20);
    expect(blooms(play, 0, [3, 14])).toEqual([true, false]);
    play.until(() => flight(play).x === 12.5 * TILE);
    expect(blooms(play, 0, [3, 14])).toEqual([false, true]);
    play.until(() => flight(play).isHome);
    expect(blooms(play, 0, [3, 14])).toEqual([false, false]);
    play.press('swing');
    play.wait(5);
    expect(play.count('mothWoken')).toBe(2);
  });
});

it.each([
  ['dazzles a Tiptoe at night', 'N', 'startled'],
  ['does not by day', '.', 'resting'],
])('lamplight %s', (_, owl, mode) => {
  const play = draw(`
    ${owl}C.n....
    ########`);
  play.cloudAtApex();
  play.wait(120);
  expect(play.state.level.nightmares[0].mode).toBe(mode);
});

describe('the Little Bear', () => {
  const chase = (seats, hook = 'o') =>
    draw(
      `
      ${'.'.repeat(44)}${hook}.....
      ${'.'.repeat(50)}
      .C.......$${'.'.repeat(40)}
      ${'#'.repeat(24)}===${'#'.repeat(23)}`,
      seats,
    );
  const bearOf = ({ state }) => state.level.woods.bears[0];
  const runTo = (play, column) => play.until(() => play.pj.x > column * TILE, 'right');

  it('sleeps while he keeps away, and does not set off until he is past it', () => {
    const play = chase();
    play.wait(600);
    expect(bearOf(play).mode).toBe('asleep');
    runTo(play, 9);
    play.wait(600);
    expect([bearOf(play).mode, play.pj.hearts]).toEqual(['waking', HEARTS]);
  });

  it('never catches one who runs, and is happy once a cloud hangs in its den', () => {
    const play = chase();
    runTo(play, 44);
    play.wait(300);
    expect([bearOf(play).mode, play.pj.hearts]).toEqual(['hoping', HEARTS]);
    play.cloudAtApex();
    play.wait(2);
    expect([bearOf(play).mode, play.count('bearCheered')]).toEqual(['happy', 1]);
    // Long enough to see its seven stars light.
    expect(play.until(() => play.state.level.gates[0].sunGate)).toBeGreaterThan(120);
  });

  it('needs no cloud where there is no hook', () => {
    const play = chase(undefined, '.');
    play.until(() => play.count('bearCheered'), 'right');
    expect(play.count('cloudHooked')).toBe(0);
  });

  it('tosses one who stops onward, and is asleep in its bed again when he is back at the lamp', () => {
    const play = chase();
    runTo(play, 16);
    play.until(() => play.count('hurt'));
    expect(play.pj.speedX).toBeGreaterThan(0);
    play.until(() => play.count('returned'));
    expect(bearOf(play)).toMatchObject({ mode: 'asleep', x: 9.5 * TILE });
  });

  it('stops to hug a cloud that he leaves behind', () => {
    const play = chase();
    runTo(play, 20);
    play.cloudAtApex('right');
    runTo(play, 36);
    expect([play.count('bearHugged'), play.state.level.clouds]).toEqual([1, []]);
  });

  it('waits behind a gentle player', () => {
    const play = chase([GENTLE]);
    runTo(play, 20);
    play.wait(600);
    expect([bearOf(play).mode, play.count('bumped')]).toEqual(['chasing', 0]);
  });

  it('passes by a partner who is not playing', () => {
    const play = chase([ORDINARY, ORDINARY]);
    runTo(play, 44);
    expect([play.count('bearSetOff'), play.count('hurt')]).toEqual([1, 0]);
  });
});

it.each(seeds(3, 40))('in a jumble of the wood’s things (seed %i), nobody is ever shut in', (seed) => {
  const random = createRandom(seed);
  const pick = (list) => list[Math.floor(between(random, 0, list.length))];
  const row = () => `...${times(18, () => pick('..........____LLL#l-|N$U>%d')).join('')}...`;
  const rows = [
    ...times(8, row),
    `${'.'.repeat(12)}o${'.'.repeat(11)}`,
    `.C.${'_'.repeat(19)}.E`,
    '#'.repeat(24),
  ];
  const { room, mistakes } = parseRoom(['section: A', ...rows].join('\n'), []);
  expect(mistakes ?? []).toEqual([]);
  const state = createTrial(room, [ORDINARY, GENTLE]);
  let held = [[], []];
  for (let tick = 0; tick < 900 && !state.isOver; tick++) {
    const isNew = tick % 12 === 0;
    if (isNew) held = held.map(() => [pick(['left', 'right', 'right']), pick(['jump', 'jump', 'swing'])]);
    step(
      state,
      held.map((actions) => ({ ...NO_INPUT, held: actions, pressed: isNew ? actions : [] })),
    );
    const shutIn = state.players.filter(
      (player) => !player.bubble && isBlocked(state.level, bodyBox(player)),
    );
    expect(shutIn).toEqual([]);
    expect(state.level.woods.bears.every(({ x, y }) => Number.isFinite(x + y))).toBe(true);
  }
});
