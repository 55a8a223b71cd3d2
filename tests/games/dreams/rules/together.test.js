import { describe, expect, it } from 'vitest';
import { announcementFor } from '../../../../src/games/dreams/announcements.ts';
import { hud } from '../../../../src/games/dreams/rules/hud.ts';
import { bodyBox, isBlocked } from '../../../../src/games/dreams/rules/player/collision.ts';
import { floorOf } from '../../../../src/games/dreams/rules/room/room.ts';
import { step } from '../../../../src/games/dreams/rules/step.ts';
import { isAhead } from '../../../../src/games/dreams/rules/together/partners.ts';
import { HEAD, TILE, TOGETHER } from '../../../../src/games/dreams/rules/tuning.ts';
import { NO_INPUT, toTicks } from '../../../../src/sim/game.ts';
import { doorTo, newDream, progressAt } from '../../../bots/dreamer.js';
import { GENTLE, ORDINARY, PARTNERS } from '../../../bots/partners.js';
import { shellWords } from '../../../support/shell-words.js';
import { english } from '../english.js';
import { scene } from './scene.js';

const BOTH = [ORDINARY, ORDINARY];
const field = (columns) => `.C${'.'.repeat(columns - 2)} ${'#'.repeat(columns)}`;

/** Ways to play two seats. What each holds is a string such as `right jump`, and a new word is a press. */
function duet(state) {
  const events = [];
  let before = [[], []];
  function tick(first = '', second = '', commands = []) {
    const held = [first, second].map((words) => words.split(' ').filter(Boolean));
    const inputs = held.map((own, seat) => ({
      ...NO_INPUT,
      held: own,
      pressed: own.filter((action) => !before[seat].includes(action)),
      commands: seat === 0 ? commands : [],
    }));
    before = held;
    events.push(...step(state, inputs));
  }
  const play = {
    state,
    events,
    get pj() {
      return state.players[0];
    },
    get sister() {
      return state.players[1];
    },
    seatsOf: (type) => events.filter((event) => event.type === type).map(({ seat }) => seat),
    seat: (seats) => tick('', '', [{ type: 'seat', seats }]),
    wait(ticks, ...held) {
      for (let left = ticks; left > 0; left--) tick(...held);
    },
    until(condition, ...held) {
      for (let ticks = 0; !condition(); ticks++) {
        if (ticks > 6000) throw new Error(`Never happened: ${condition}`);
        tick(...held);
      }
    },
    /** A jump from where the seat stands, and a cloud at its top. */
    cloud(seat) {
      const only = (words) => (seat === 0 ? [words, ''] : ['', words]);
      play.wait(1);
      play.wait(18, ...only('jump'));
      play.wait(1);
      play.wait(1, ...only('jump'));
    },
  };
  return play;
}

const pair = (grid, seats = BOTH) => duet(scene(grid, { sky: 12, seats }).state);

describe('clouds', () => {
  it('are three each', () => {
    const play = pair(field(20));
    play.wait(40, '', 'right');
    play.cloud(1);
    for (let count = 0; count < 3; count++) play.cloud(0);
    expect(play.state.level.clouds.map(({ seat }) => seat)).toEqual([1, 0, 0, 0]);
    expect(hud(play.state).clouds).toEqual([0, 2]);
  });

  it('hold either player', () => {
    const play = pair(field(20));
    play.wait(12, '', 'jump');
    play.wait(1);
    play.wait(1, '', 'jump');
    play.wait(50, 'jump');
    expect(play.pj.footing).toEqual({ on: 'cloud', id: play.state.level.clouds[0].id });
    expect(play.pj.cloudsLeft).toBe(3);
  });

  it('that a partner has left on a moon gate’s hook go with three more', () => {
    const play = pair('..o.....H. ........H. .C......H. ##########');
    play.cloud(1);
    play.until(() => play.pj.x > 6 * TILE, 'right');
    expect(play.state.level.gates[0].moonGate).toBe(false);
    for (let count = 0; count < 3; count++) play.cloud(0);
    expect(play.state.level.gates[0].moonGate).toBe(true);
  });

  it('come back from a pickup, which is still there for the other', () => {
    const play = pair('..+..... ........ ........ ........ .C...... ########');
    play.wait(8, 'right');
    play.cloud(1);
    expect(play.seatsOf('cloudsRefilled')).toEqual([1]);
    expect(play.state.players.map(({ taken }) => Object.keys(taken).length)).toEqual([0, 1]);
  });
});

describe('a head', () => {
  function riding(grid) {
    const play = pair(grid);
    play.wait(8, 'right');
    play.until(() => play.sister.footing?.on === 'head', '', 'jump');
    return play;
  }

  it('carries its rider along and up, and she can jump off', () => {
    const play = riding(field(30));
    const offset = play.sister.x - play.pj.x;
    for (let tick = 0; tick < 70; tick++) {
      play.wait(1, 'right jump');
      expect(play.sister.x - play.pj.x).toBeCloseTo(offset);
      expect(play.pj.y - play.sister.y).toBeCloseTo(HEAD.height);
    }
    play.wait(15, '', 'jump');
    expect(play.pj.y - play.sister.y).toBeGreaterThan(HEAD.height + 2 * TILE);
  });

  it('leaves its rider at a low roof, and is not held up by her', () => {
    const play = riding('......###### ......###### ............ .C.......... ############');
    play.wait(100, 'right');
    expect(play.pj.x).toBeGreaterThan(10 * TILE);
    expect(play.sister).toMatchObject({ y: play.pj.y, footing: { on: 'tile' } });
    expect(play.sister.x).toBeLessThan(6 * TILE);
  });
});

describe('a bubble', () => {
  const CLIFF = '.C.......... ######......';

  it('takes one who falls to the other, and both back to the lamp only if both fall', () => {
    const play = pair(CLIFF);
    play.until(() => play.sister.bubble, '', 'right');
    play.until(() => !play.sister.bubble && play.sister.footing);
    expect(Math.abs(play.sister.x - play.pj.x)).toBe(TOGETHER.gap);
    expect(play.seatsOf('returned')).toEqual([]);
    play.until(() => play.seatsOf('returned').length > 0, 'right', 'right');
    expect(play.seatsOf('fell')).toEqual([1, 1, 0]);
  });

  it('wakes one who faints with three hearts', () => {
    const play = pair('.C....xxxxx# ############');
    play.until(() => play.sister.hearts === 0, '', 'right');
    play.until(() => !play.sister.bubble);
    expect(hud(play.state).hearts).toEqual([5, 3]);
  });

  it.each([0, 1])(
    'keeps seat %i asleep while she presses nothing, and sets her down when she does',
    (idler) => {
      const play = pair(field(80));
      const held = (words, others) => (idler === 0 ? [words, others] : [others, words]);
      play.wait(600, ...held('', 'right'));
      play.wait(300);
      expect(play.seatsOf('bubbleBlown')).toEqual([idler]);
      expect(play.state.players[idler].bubble).toMatchObject({ isAsleep: true });
      play.wait(60, ...held('swing', ''));
      expect(play.state.players[idler].footing).toEqual({ on: 'tile' });
    },
  );

  it('takes the one behind to the one ahead, though she runs the other way', () => {
    const play = pair(field(80));
    play.wait(600, 'left', 'right');
    expect(new Set(play.seatsOf('bubbleBlown'))).toEqual(new Set([0]));
  });

  it('counts one by the way home as ahead of one in a dead end that is further from the lamp', () => {
    const state = newDream(progressAt('gaps', 'bedstead'), 1, BOTH);
    const { left, top } = state.level.room.sections.at(-1);
    const at = (column, row) => ({ x: left + column * TILE, y: top + row * TILE });
    expect(isAhead(state, at(55, 11), at(61, 18))).toBe(true);
  });

  it('fetches one whom a gate has shut out', () => {
    const play = pair('..o...H..... ......H..... .C....H..... ############');
    play.until(() => play.pj.x > 9 * TILE, 'right');
    play.cloud(1);
    play.wait(180);
    expect(play.state.level.gates[0].moonGate).toBe(false);
    expect(play.sister.x).toBeGreaterThan(7 * TILE);
  });
});

describe('a door', () => {
  /** P.J. has just walked into a door, and his sister is playing some way off. */
  function atDoor(sisterHolds = 'swing') {
    const play = pair(`.C......E${'.'.repeat(30)} ${'#'.repeat(39)}`);
    play.until(() => play.pj.x > 8.2 * TILE, 'right', sisterHolds);
    return play;
  }

  it('opens quickly to two', () => {
    const play = atDoor();
    play.until(() => play.sister.x > 8.2 * TILE, '', 'right');
    play.wait(25, 'swing', 'swing');
    expect(play.state.passage).toMatchObject({ to: 'hub' });
  });

  it('fetches the other for one who keeps still in it', () => {
    const play = atDoor();
    play.wait(60, '', 'swing');
    expect(hud(play.state)).toMatchObject({ hint: 'together', readers: [0] });
    play.until(() => play.state.passage, '', 'swing');
    expect(play.seatsOf('bubbleBlown')).toEqual([1]);
    expect(Math.abs(play.sister.x - play.pj.x)).toBeLessThan(TOGETHER.doorstep);
  });

  it('does not fetch one who is going on', () => {
    const play = atDoor('right');
    play.wait(400, '', 'right');
    expect([play.state.level.id, play.state.passage]).toEqual(['test', null]);
  });

  it('is not opened by five minutes of pressing at random beside a player', () => {
    const state = scene('.C..E... ########', { sky: 12, seats: BOTH }).state;
    const presser = PARTNERS.random(3);
    const swinging = { ...NO_INPUT, held: ['swing'] };
    let ticksCalling = 0;
    for (let tick = 0; tick < toTicks(300) && !state.passage; tick++) {
      step(state, [swinging, presser(state)]);
      if (state.players[1].calling) ticksCalling += 1;
    }
    expect(ticksCalling).toBeGreaterThan(100);
    expect(state.passage).toBeNull();
  });

  it('lets both out inside it, so that neither wanders straight back in', () => {
    const play = duet(newDream({ room: 'tower' }, 1, BOTH));
    step(play.state, [{ ...NO_INPUT, commands: [{ type: 'goHome' }] }]);
    play.wait(600);
    expect(play.pj).toMatchObject(floorOf(doorTo(play.state.level.room, 'tower')));
    expect(play.state.players.map(({ doorway }) => doorway)).toEqual([-1, -1]);
  });
});

it('a drone shoots at each in turn', () => {
  const play = pair('.....d..... ........... ........... .C......... ###########');
  play.until(() => play.sister.x > 9 * TILE, '', 'right');
  play.until(() => play.seatsOf('hurt').length === 4);
  expect(play.seatsOf('hurt').join('')).toMatch(/0101|1010/);
});

it('Lunafur’s paws come down on each in turn', () => {
  const play = duet(newDream({ room: 'lair' }, 1, BOTH));
  play.wait(100, '', 'right');
  play.until(() => play.seatsOf('hurt').length === 2);
  expect(play.seatsOf('hurt')).toEqual([0, 1]);
});

it.each([
  [
    [ORDINARY, GENTLE],
    [5, null],
  ],
  [
    [GENTLE, ORDINARY],
    [null, 5],
  ],
])('each seat has her own care: %j', (seats, hearts) => {
  const state = newDream({}, 1, seats);
  expect(hud(state)).toMatchObject({ hearts, hint: 'follow', readers: [hearts.indexOf(null)] });
  expect(state.players.map(({ firefly }) => firefly !== null)).toEqual(seats.map(({ isGentle }) => isGentle));
});

it('the firefly of a sister who is not playing leaves the nightmares to her brother', () => {
  const play = pair('.C............t..K ##################', [ORDINARY, GENTLE]);
  play.wait(toTicks(60), 'swing');
  expect(play.seatsOf('fireflyHelped')).toEqual([]);
  play.until(() => play.seatsOf('fireflyHelped').length > 0, 'swing', 'left');
});

describe('in the middle of a dream', () => {
  it('a sister joins, which marks it as shared for good, and leaves with her clouds', () => {
    const play = pair(field(20), [ORDINARY]);
    play.seat([ORDINARY]);
    expect(play.state.progress.isShared).toBe(false);
    play.seat(BOTH);
    play.until(() => play.sister.footing);
    play.cloud(1);
    expect(play.state.level.clouds).toHaveLength(1);
    play.seat([ORDINARY]);
    expect(play.state).toMatchObject({ players: [{}], level: { clouds: [] }, progress: { isShared: true } });
    expect(
      announcementFor(
        play.events.find(({ type }) => type === 'left'),
        play.state,
        english,
        shellWords,
      ),
    ).toBe('Player 2: P.J.’s sister leaves the dream.');
  });

  it('one who is floating to her as she leaves goes back to the lamp', () => {
    const play = pair('.C.......... ######......');
    play.until(() => play.pj.bubble, 'right');
    play.seat([ORDINARY]);
    play.wait(60);
    expect(play.pj).toMatchObject({ bubble: null, ...play.state.level.room.sections[0].checkpoint });
  });
});

it.each([
  ['gaps', 'ferry'],
  ['tower', 'crumbs'],
  ['tower', 'moon'],
  ['fight', 'fort'],
])('two who press at random in %s, %s, are never in a wall or out of reach', (room, section) => {
  for (const seats of [BOTH, [ORDINARY, GENTLE]]) {
    const state = newDream(progressAt(room, section), 1, seats);
    const bots = [1, 2].map(PARTNERS.random);
    const faults = [];
    for (let tick = 0; tick < toTicks(120); tick++) {
      step(
        state,
        bots.map((bot) => bot(state)),
      );
      const afoot = state.players.filter(({ bubble }) => !bubble);
      const isApart = afoot.length === 2 && Math.abs(afoot[0].x - afoot[1].x) > TOGETHER.reach.x;
      if (isApart || afoot.some((player) => isBlocked(state.level, bodyBox(player)))) faults.push(tick);
    }
    expect(faults).toEqual([]);
  }
});
