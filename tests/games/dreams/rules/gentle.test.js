import { describe, expect, it } from 'vitest';
import { hud } from '../../../../src/games/dreams/rules/hud.ts';
import { blowBubble } from '../../../../src/games/dreams/rules/player/bubble.ts';
import { bodyBox, isBlocked } from '../../../../src/games/dreams/rules/player/collision.ts';
import { FIREFLY, HEARTS, TILE } from '../../../../src/games/dreams/rules/tuning.ts';
import { toTicks } from '../../../../src/sim/game.ts';
import { between, createRandom } from '../../../../src/sim/random.ts';
import { isFull } from '../../../bots/figures.js';
import { gentleDream } from '../../../bots/followers.js';
import { act, scene } from './scene.js';

const gentle = (grid, sky = 8) => scene(grid, { sky, seats: [{ isGentle: true }] });

const GAP = `
  .C..%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%..K.
  ####%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%####
  ####%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%####
  ####%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%####
  ####%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%####`;

describe('jump', () => {
  it('held with an arrow, crosses a foggy gap far wider than three clouds, at about the height that it began', () => {
    const play = gentle(GAP);
    const { y } = play.pj;
    let highest = y;
    play.until(() => (highest = Math.min(highest, play.pj.y)) && play.count('keyFound'), 'right', 'jump');
    expect(play.count('cloudSummoned')).toBeGreaterThan(3);
    expect(play.count('bubbleBlown')).toBe(0);
    expect(y - highest).toBeLessThan(5 * TILE);
  });

  it('tapped quickly does as well', () => {
    const play = gentle(GAP);
    for (let tap = 0; tap < 40; tap++) {
      play.press('jump', 'right');
      play.wait(17, 'right');
    }
    expect([play.count('keyFound'), play.count('bubbleBlown')]).toEqual([1, 0]);
  });

  it('held on the spot, climbs three clouds', () => {
    const play = gentle('.C.........K. #############', 14);
    const { y } = play.pj;
    play.until(() => play.count('cloudSummoned') === 3, 'jump');
    expect(y - play.pj.y).toBeGreaterThan(7 * TILE);
  });
});

describe('the bubble', () => {
  it('carries him from a fall back to the ground that he left', () => {
    const play = gentle(GAP);
    const { y } = play.pj;
    play.until(() => play.pj.bubble, 'right');
    play.until(() => play.count('bubblePopped') && play.pj.footing);
    expect(play.pj.y).toBe(y);
    expect(play.pj.x / TILE).toBeCloseTo(3, 0);
    expect(play.count('fell') + play.count('returned')).toBe(0);
  });

  it('follows a goal that moves', () => {
    const play = gentle('.C....................K. ########################');
    const goal = { x: 8 * TILE, y: play.pj.y };
    blowBubble(play.pj, goal, []);
    play.until(() => (goal.x += 1) && !play.pj.bubble);
    expect(goal.x).toBeGreaterThan(10 * TILE);
    expect(goal.x - play.pj.x).toBeLessThanOrEqual(1);
  });

  it('takes one who never finds jump across in the end, but never one who presses nothing', () => {
    const play = gentle(GAP);
    play.wait(toTicks(3 * FIREFLY.rescueSeconds));
    expect([play.count('bubbleBlown'), play.count('fireflyCalled')]).toEqual([0, FIREFLY.mostCalls]);
    play.until(() => play.count('keyFound'), 'right');
  });

  it('goes through a wall that has no way round', () => {
    const play = gentle('....#... ....#... .C..#.K. ########', 0);
    expect(play.until(() => play.count('keyFound'), 'right')).toBeGreaterThan(toTicks(FIREFLY.rescueSeconds));
  });
});

describe('the firefly', () => {
  it('waits a little ahead, and holds up an arrow and then jump', () => {
    const play = gentle('.K...............C. ###......########## ###......##########');
    play.wait(120);
    expect((play.pj.x - play.pj.firefly.x) / TILE).toBeCloseTo(FIREFLY.leadSteps, 0);
    expect(hud(play.state).cues[0]).toBe('left');
    play.until(() => hud(play.state).cues[0] === 'jump', 'left');
    expect(play.pj.footing).not.toBeNull();
  });

  const HOOK = '.......G... ....o..G... .......G... .C.....G.K. ###########';

  it.each([
    ['a sun gate', HOOK, 'hook'],
    ['a fight gate', '......F... ......F... .C..t.F.K. ##########', 'nightmare'],
    ['toy blocks', '########## ....X..... .C..X...K. ##########', 'block'],
  ])('opens %s, after he has had his moment', (_, grid, kind) => {
    const play = gentle(grid, 0);
    const ticks = play.until(() => play.count('fireflyHelped'));
    expect(ticks).toBeGreaterThan(toTicks(FIREFLY.patience[kind]));
    play.until(() => play.count('keyFound'), 'right');
    expect(play.count('bubbleBlown')).toBe(0);
  });

  it('leaves a hook to one who holds jump under it, and his later clouds leave it full', () => {
    const play = gentle(HOOK, 0);
    play.until(() => play.pj.x > 3.5 * TILE, 'right');
    play.until(() => play.count('cloudHooked'), 'jump');
    play.until(() => play.pj.x < TILE && play.pj.footing?.on === 'tile', 'left');
    play.until(() => play.count('cloudSummoned') >= 4, 'jump');
    expect([play.count('fireflyHelped'), play.state.level.gates[0].sunGate]).toEqual([0, true]);
  });

  it('gets him through an airlock, by filling the hook and then emptying it', () => {
    const play = gentle(
      '.....G.......H... ...o.G.......H... .....G.......H... .C...G.......H.K. #################',
      0,
    );
    play.until(() => play.count('keyFound'), 'right');
    expect([play.count('fireflyHelped'), play.count('bubbleBlown')]).toEqual([2, 0]);
  });
});

it('a nightmare only bumps, and a held pillow beats it', () => {
  const play = gentle('.C..t.K. ########');
  play.until(() => play.count('bumped'));
  expect([play.pj.hearts, hud(play.state).hearts[0], play.count('hurt')]).toEqual([HEARTS, null, 0]);
  play.until(() => play.count('nightmareBeaten'), 'swing', 'right');
  expect(play.count('fireflyHelped')).toBe(0);
});

it('a sign about fog says nothing', () => {
  const play = act(gentleDream({ room: 'gaps', checkpoint: 'gaps/fog' }));
  play.wait(10, 'right');
  expect(hud(play.state)).toMatchObject({ checkpointId: 'fog', hint: null });
});

it('a door with several lamps takes him to the furthest without asking', () => {
  const play = act(gentleDream({ checkpoint: 'hub/doors', reached: ['gaps/edge', 'gaps/ferry'] }));
  play.until(() => play.pj.x > play.state.level.room.sections[3].left + 2 * TILE, 'right');
  const steer = () => (play.pj.firefly.x < play.pj.x ? 'left' : 'right');
  for (let tick = 0; tick < 600 && play.state.level.id === 'hub'; tick++) play.wait(1, 'jump', steer());
  expect(hud(play.state)).toMatchObject({ checkpointId: 'ferry' });
  expect(play.count('doorAsked')).toBe(0);
});

it('Lunafur’s mask waits for him, and nobody cracks it for him', () => {
  const play = act(gentleDream({ room: 'lair' }));
  play.until(() => play.count('maskOpened'));
  play.wait(toTicks(60));
  expect([play.state.level.boss.mask, play.state.progress.cracks]).toEqual(['open', 0]);
});

it.each(['gaps', 'tower', 'fight'])('no input leaves him in a wall of the %s room', (room) => {
  const random = createRandom(1);
  for (const { id } of gentleDream().rooms[room].sections) {
    const play = act(gentleDream({ room, checkpoint: `${room}/${id}` }));
    for (let turn = 0; turn < (isFull ? 400 : 25); turn++) {
      const held = ['left', 'right', 'jump', 'swing'].filter(() => between(random, 0, 1) < 0.5);
      if (held.length > 0) play.press(held.at(-1), ...held);
      play.wait(between(random, 1, 40), ...held);
      const isInWall = !play.pj.bubble && isBlocked(play.state.level, bodyBox(play.pj));
      expect({ id, isInWall }).toEqual({ id, isInWall: false });
    }
  }
});

it('under a ledge, the firefly holds up the arrow that leads out as well as jump', () => {
  const play = gentle(`
    ......K..
    ...######
    .........
    .........
    .....C...
    #########`);
  play.wait(60);
  expect(hud(play.state)).toMatchObject({ cues: ['jump'], leans: ['left'] });
});
