import { describe, expect, it } from 'vitest';
import { BEAT_TICKS, STAY_TICKS } from '../../../../src/games/dreams/rules/clocks/beat.ts';
import { isTurned, turnedOver } from '../../../../src/games/dreams/rules/clocks/mirror.ts';
import { ticksPerStroke } from '../../../../src/games/dreams/rules/clocks/striking.ts';
import { TURN_TICKS } from '../../../../src/games/dreams/rules/clocks/turn.ts';
import { isHooked } from '../../../../src/games/dreams/rules/player/clouds.ts';
import { isSolid } from '../../../../src/games/dreams/rules/player/collision.ts';
import { TILE } from '../../../../src/games/dreams/rules/tuning.ts';
import { GENTLE, ORDINARY } from '../../../bots/partners.js';
import { scene } from './scene.js';

const isUpsideDown = ({ state }) => isTurned(state.level.room);

/** Runs right into an hourglass, and waits for the turn to end. */
function turn(play) {
  const turns = play.count('turnBegan');
  play.until(() => play.count('turnBegan') > turns, 'right');
  play.wait(TURN_TICKS);
}

const land = (play) => play.until(() => play.pj.footing);

const HALL = `
  ####################
  ....................
  ....................
  ....................
  ......U.............
  .C..................
  ####################
  ####################`;

describe('an hourglass', () => {
  it('turns the room over at a touch, and he comes down on what was the ceiling', () => {
    const play = scene(HALL);
    const written = play.state.level.room;
    turn(play);
    land(play);
    expect([play.count('turnedOver'), play.pj.y]).toEqual([1, 7 * TILE]);
    expect(turnedOver(play.state.level.room)).toBe(written);
  });

  it('holds everything still while the room turns, and gives the clouds back', () => {
    const play = scene(HALL);
    play.until(() => play.count('turnBegan'), 'right');
    play.pj.cloudsLeft = 0;
    const [{ x }, { ticks }] = [play.pj, play.state.level];
    play.wait(TURN_TICKS, 'right');
    expect([play.pj.x, play.state.level.ticks, play.pj.cloudsLeft]).toEqual([x, ticks, 3]);
  });

  it('answers the pillow', () => {
    const play = scene(HALL);
    play.pj.x = 4.6 * TILE;
    play.press('swing');
    play.wait(TURN_TICKS);
    expect(isUpsideDown(play)).toBe(true);
  });

  it('turns once for one who stays in it, and again only when its sand has run', () => {
    const play = scene(`
      ##########
      ......U...
      .C........
      ##########`);
    turn(play);
    play.press('swing');
    play.wait(300);
    expect(play.count('turnBegan')).toBe(1);
    play.press('swing');
    play.wait(TURN_TICKS);
    expect(play.count('turnedBack')).toBe(1);
  });

  it('turns for a gentle player who keeps in it, when it is the only way on', () => {
    const play = scene(
      `
      ############
      ............
      ............
      .C....U.....
      ============
      ............
      .........E..
      ############`,
      { seats: [GENTLE], isFinished: true },
    );
    turn(play);
    land(play);
    // Back again by the lamp, and into the hourglass while its sand is still running.
    play.until(() => play.count('turnedBack'), 'left');
    play.wait(TURN_TICKS);
    Object.assign(play.pj, { x: 6.5 * TILE, y: 4 * TILE });
    play.state.level.clockwork.usedAt = play.state.level.ticks;
    play.wait(120);
    expect(play.count('turnedOver')).toBe(2);
  });

  it('keeps a cloud on its hook, and a broken block broken', () => {
    const play = scene(`
      ############
      ............
      ............
      .o..........
      ........U...
      .C..X.......
      ############`);
    play.cloudAtApex();
    play.until(() => play.pj.x > 3.5 * TILE && play.pj.footing?.on === 'tile', 'right');
    play.pj.x = 3 * TILE;
    play.press('swing');
    turn(play);
    const { level } = play.state;
    const hook = level.room.markers.find(({ kind }) => kind === 'hook');
    expect([isHooked(level, hook), isSolid(level, 4, 1), play.count('blockBroken')]).toEqual([
      true,
      false,
      1,
    ]);
  });

  it('does nothing beside Lunafur', () => {
    const play = scene(
      `
      ..........W.........
      ....................
      ....................
      ....................
      ....U...............
      .C..................
      ####################`,
      { sky: 4 },
    );
    play.wait(60, 'right');
    expect([play.pj.x > 5 * TILE, play.count('turnBegan')]).toEqual([true, 0]);
  });
});

describe('a turned room', () => {
  const OPEN_SKY = `
    ............
    ............
    ......U.....
    .C.......t..
    ############`;

  it('is righted by coming under a hanging lamp', () => {
    const play = scene(HALL);
    turn(play);
    play.until(() => play.count('turnedBack'), 'left');
    play.wait(90);
    expect([isUpsideDown(play), play.pj.y]).toEqual([false, 6 * TILE]);
  });

  it('has the sky for a pit, and a fall from it ends at the lamp, the right way up', () => {
    const play = scene(OPEN_SKY.replace('t', '.'));
    turn(play);
    play.until(() => play.count('returned'));
    expect([isUpsideDown(play), play.pj.x, play.pj.y]).toEqual([false, 1.5 * TILE, 4 * TILE]);
  });

  it('with no ground at all rights itself for a gentle player', () => {
    const play = scene(OPEN_SKY.replace('t', '.'), { seats: [GENTLE] });
    turn(play);
    play.until(() => play.count('turnedBack'));
    land(play);
    expect([play.count('bubbleBlown'), play.count('returned'), play.pj.y]).toEqual([1, 0, 4 * TILE]);
  });

  it('tips out a nightmare under open sky', () => {
    const play = scene(OPEN_SKY);
    turn(play);
    play.wait(30);
    expect([play.count('nightmareBeaten'), play.state.level.nightmares]).toEqual([1, []]);
  });

  it('drops one under a roof flat, and it goes home with him', () => {
    const play = scene(`
      .........#######
      ................
      ................
      ................
      ................
      ................
      .....U..........
      .C..........g...
      ################`);
    const [guard] = play.state.level.nightmares;
    const { home } = guard;
    turn(play);
    play.until(() => play.count('nightmareDropped'));
    expect(guard).toMatchObject({ y: 8 * TILE, mode: 'flattened' });
    play.until(() => play.count('returned'));
    expect(play.state.level.nightmares).toMatchObject([{ ...home, home }]);
  });

  it('puts a partner who would be tipped out in a bubble', () => {
    const play = scene(
      `
      .....#######
      ............
      ............
      .......U....
      .C..........
      ############`,
      { seats: [ORDINARY, ORDINARY] },
    );
    turn(play);
    play.wait(200);
    expect([play.count('bubbleBlown'), play.count('fell'), isUpsideDown(play)]).toEqual([1, 0, true]);
  });
});

describe('tick and tock blocks', () => {
  const BRIDGE = `
    ..........
    ..........
    .C........
    ###Vv#####`;
  const there = ({ state }) => [3, 4].map((column) => isSolid(state.level, column, 3));

  it('take turns after a warning, and are both there for a moment', () => {
    const play = scene(BRIDGE);
    play.wait(BEAT_TICKS - 1);
    expect([there(play), play.count('blocksWarned')]).toEqual([[true, false], 1]);
    play.wait(1);
    expect([there(play), play.count('blocksSwapped')]).toEqual([[true, true], 1]);
    play.wait(STAY_TICKS - BEAT_TICKS);
    expect(there(play)).toEqual([false, true]);
  });

  it('wait for one who is in their way', () => {
    const play = scene(`
      ..........
      .C..v.....
      ##########`);
    play.until(() => play.pj.x > 4.3 * TILE, 'right');
    play.until(() => play.count('blocksSwapped'));
    expect(isSolid(play.state.level, 4, 1)).toBe(false);
    play.wait(20, 'right');
    expect(isSolid(play.state.level, 4, 1)).toBe(true);
  });
});

describe('the great bell', () => {
  const BELFRY = `
    ######################
    ..................G...
    ..............&...G...
    ..................G...
    .C................G...
    ######################`;
  const setOut = (play) => play.until(() => play.count('cuckooWoke'), 'right');

  it('leaves him in peace at the lamp', () => {
    const play = scene(BELFRY);
    play.wait(600);
    expect(play.count('clockStruck')).toBe(0);
  });

  it('has the cuckoo call three times before each stroke, which turns the room', () => {
    const play = scene(BELFRY);
    setOut(play);
    play.until(() => play.count('turnedBack'));
    const heard = play.events.filter((type) => /Called|Struck|turned/.test(type));
    const stroke = ['cuckooCalled', 'cuckooCalled', 'cuckooCalled', 'clockStruck'];
    expect(heard).toEqual([...stroke, 'turnedOver', ...stroke, 'turnedBack']);
  });

  it('strikes more slowly for a gentle player, and stops for one who has gone away', () => {
    const play = scene(BELFRY, { seats: [GENTLE] });
    expect(ticksPerStroke(play.state)).toBeGreaterThan(ticksPerStroke(scene(BELFRY).state));
    setOut(play);
    play.wait(60 * 60);
    expect(play.count('clockStruck')).toBe(3);
  });

  it('once rung, rights the room, ends the striking and opens the sun gates', () => {
    const play = scene(BELFRY);
    setOut(play);
    play.until(() => play.count('turnedOver'));
    expect(play.state.level.gates[0].sunGate).toBe(false);
    play.until(() => play.count('dawnBroke'), 'right');
    play.wait(600);
    expect([isUpsideDown(play), play.count('clockStruck'), play.state.level.gates[0].sunGate]).toEqual([
      false,
      1,
      true,
    ]);
  });

  it('begins afresh after a fall', () => {
    const play = scene(BELFRY.replace('######################', '###...................'));
    setOut(play);
    play.until(() => play.count('returned'));
    expect([isUpsideDown(play), play.state.level.clockwork.striking]).toEqual([false, null]);
    setOut({ ...play, count: (type) => play.count(type) - 1 });
    expect(play.until(() => play.count('clockStruck') === 2)).toBe(ticksPerStroke(play.state) - 1);
  });
});
