import { describe, expect, it } from 'vitest';
import { KEY_ROOMS, ROOM_IDS } from '../../../../src/games/dreams/rooms/list.ts';
import { nightmareBox } from '../../../../src/games/dreams/rules/nightmares/nightmares.ts';
import { floorOf } from '../../../../src/games/dreams/rules/room/room.ts';
import { TILE } from '../../../../src/games/dreams/rules/tuning.ts';
import { boxAround, boxOn } from '../../../../src/sim/box.ts';
import { NO_INPUT } from '../../../../src/sim/game.ts';
import { between, createRandom } from '../../../../src/sim/random.ts';
import { doorTo, newDream, progressAt, readRoom } from '../../../bots/dreamer.js';
import { SCREENS } from '../../../support/dream-screens.js';
import { scene } from '../rules/scene.js';
import { film } from './film.js';

const at = (room, section) =>
  newDream({ room, ...(section && progressAt(room, section)), keys: [...KEY_ROOMS] });
const hold = (ticks, ...held) => Array.from({ length: ticks }, () => ({ ...NO_INPUT, held }));
const jump = (ticks, ...held) => [
  { ...NO_INPUT, pressed: ['jump'], held: ['jump', ...held] },
  ...hold(ticks, 'jump', ...held),
];
const field = (width) =>
  scene(`${'.'.repeat(width / 2)}C${'.'.repeat(width / 2 - 1)} ${`${'#'.repeat(width)} `.repeat(12)}`, {
    sky: 24,
  }).state;

/** Half a minute of seeded rushing about, mostly to the right. */
function romp(seed) {
  const random = createRandom(seed);
  return Array.from({ length: 60 }, () => {
    const move = between(random, 0, 1) < 0.6 ? jump : hold;
    return move(Math.floor(between(random, 5, 55)), between(random, 0, 1) < 0.65 ? 'right' : 'left');
  }).flat();
}

describe.each(SCREENS)('on $name', (screen) => {
  it('no nightmare attacks unseen, and nothing covers P.J., however he rushes about', () => {
    const faults = [];
    let attacks = 0;
    for (const id of ['gaps', 'fight']) {
      for (const [index, { id: section }] of readRoom(id).sections.entries()) {
        const state = at(id, section);
        state.assists = { endlessClouds: true, noDamage: true };
        const next = film(state, screen);
        for (const input of romp(index + 1)) {
          const shot = next(input);
          const { nightmares, room } = state.level;
          // A drone aims all through its glow. A terror has made up its mind once it crouches.
          const attackers = nightmares.filter(
            ({ kind, mode, ticks }) => mode === 'windingUp' && (kind === 'drone' || ticks === 0),
          );
          attacks += attackers.filter(({ ticks }) => ticks === 0).length;
          if (!attackers.map(nightmareBox).every(shot.shows)) faults.push(`unseen in ${section}`);
          const isInRoom = shot.pj.y <= (room.rows - 1) * TILE;
          if (isInRoom && !shot.showsUncovered(boxOn(shot.pj, 50, 70))) faults.push(`covered in ${section}`);
        }
      }
    }
    expect(faults).toEqual([]);
    expect(attacks).toBeGreaterThan(50);
  });

  it('all of Lunafur is in sight from wall to wall', () => {
    const state = at('lair');
    const shots = [...hold(120, 'left'), ...hold(330, 'right')].map(film(state, screen));
    const { x, y } = state.level.boss;
    const figure = { left: x - 240, right: x + 240, top: y - 95, bottom: shots[0].pj.y };
    expect(shots.filter((shot) => !shot.shows(figure))).toHaveLength(0);
    expect(
      Math.max(...shots.map(({ pj }) => pj.x)) - Math.min(...shots.map(({ pj }) => pj.x)),
    ).toBeGreaterThan(22 * TILE);
  });

  it('a door’s stars and feathers are clear of the HUD from the floor below', () => {
    const state = at('hub', 'doors');
    const shots = hold(320, 'right').map(film(state, screen));
    for (const door of state.level.room.markers.filter(({ leadsTo }) => KEY_ROOMS.includes(leadsTo))) {
      const below = shots.find(({ pj }) => pj.x > door.x - TILE);
      expect(below.showsUncovered(boxOn(floorOf(door), 130, 186))).toBe(true);
    }
  });

  it('Lunafur’s door is seen whole on first coming to the hall’s lamp', () => {
    // He has left the terror behind him unbeaten.
    const state = newDream({ checkpoint: 'hub/doors' });
    const door = boxOn(floorOf(doorTo(state.level.room, 'lair')), 184, 224);
    const lamp = state.players[0].x;
    state.players[0].x -= 2 * TILE;
    const next = film(state, screen);
    const walk = hold(60, 'right').map(next);
    expect(walk.at(-1).pj.x - lamp).toBeLessThan(4 * TILE);
    expect(walk.at(-1).showsUncovered(door)).toBe(true);
    expect(film(at('hub', 'doors'), screen)(NO_INPUT).showsUncovered(door)).toBe(true);
  });

  it('"High hook, low hook" shows both hooks and their gate from its lamp', () => {
    const state = at('tower', 'hooks');
    const { room, checkpoint } = state.level;
    const shot = film(state, screen)(NO_INPUT);
    const hooks = room.markers.filter(({ kind, section }) => kind === 'hook' && section === checkpoint);
    const gate = { x: 4.5 * TILE, y: shot.pj.y - 1.5 * TILE };
    expect([...hooks, gate].map((piece) => shot.shows(boxAround(piece, TILE / 2)))).toEqual([
      true,
      true,
      true,
    ]);
  });

  it('P.J. is big enough to follow in every room', () => {
    const least = Math.min(screen.layout.width, screen.layout.height) > 320 ? 35 : 29;
    for (const id of ROOM_IDS) expect(70 * film(at(id), screen)(NO_INPUT).scale).toBeGreaterThan(least);
  });

  it('the view looks ahead of a run', () => {
    const { view, pj } = hold(150, 'right')
      .map(film(field(120), screen))
      .at(-1);
    expect(view.right - pj.x).toBeGreaterThan(8 * TILE);
  });

  it('a plain jump, or turning to swing, does not move it', () => {
    const shots = [...hold(240), ...jump(60), ...hold(2, 'left'), ...hold(30)]
      .map(film(field(120), screen))
      .slice(239);
    const moves = shots.map(({ view }) =>
      Math.hypot(view.left - shots[0].view.left, view.top - shots[0].view.top),
    );
    expect(Math.max(...moves)).toBeLessThan(TILE / 4);
  });

  it('the view shows the ground well before the end of a long fall', () => {
    const rows = ['.C', '#'.repeat(30), ...Array(25).fill(''), ...Array(3).fill('#'.repeat(60))];
    const { state } = scene(rows.map((row) => row.padEnd(60, '.')).join(' '), { sky: 8 });
    const shots = hold(480, 'right').map(film(state, screen));
    const landing = shots.findIndex(({ pj }) => pj.y === 35 * TILE);
    expect(shots[landing - 20].shows(boxAround(shots[landing].pj, 0))).toBe(true);
  });
});
