import { beforeAll, describe, expect, it } from 'vitest';
import { ROOM_IDS } from '../../../../src/games/dreams/rooms/list.ts';
import { tileUnder } from '../../../../src/games/dreams/rules/room/room.ts';
import { step } from '../../../../src/games/dreams/rules/step.ts';
import { TILE } from '../../../../src/games/dreams/rules/tuning.ts';
import { boxAround, boxOn } from '../../../../src/sim/box.ts';
import { inputsOf } from '../../../../src/sim/recording.ts';
import { copyOf } from '../../../bots/dream-moves.js';
import { readRoom } from '../../../bots/dreamer.js';
import { GAMES } from '../../../golden/games.js';
import { GOLDEN_RUNS } from '../../../golden/runs.js';
import { SCREENS } from '../../../support/dream-screens.js';
import { film } from './film.js';

/** A sideways phone cannot show this far down, or up from a cloud, and the other way as well. */
const STEEP = 4 * TILE;
const GROUND = new Set([
  'solid',
  'shelf',
  'biscuit',
  'mattress',
  'beltLeft',
  'beltRight',
  'shadow',
  'moonflower',
]);

/** Take-offs that are blind on some screens. docs/dreams.md owns up to them, and any other fails. */
const KNOWN_BLIND = new Set([
  // Drops from a hook on to a floor with no gap in it.
  'hooks, at 439, 2820',
  'hooks, at 601, 2980',
  // He leaps just as he turns round.
  'boards, at 15708, 480',
  'clouds, at 4759, 480',
  'escapement, at 14415, 480',
  // A gobbler behind him holds the view back on an upright screen.
  'gobblers, at 31228, 480',
  // The wind's far side is further than any screen shows.
  'bellows, at 20649, 360',
]);

const placesOf = (shots) =>
  shots.map(({ section, pj }) => `${section}, at ${Math.round(pj.x)}, ${Math.round(pj.y)}`);
const newlyBlind = (shots) => placesOf(shots).filter((place) => !KNOWN_BLIND.has(place));
const has = ({ events }, type) => events.some((event) => event.type === type);
const isTurn = (shot) => has(shot, 'turnedOver') || has(shot, 'turnedBack');
const isStanding = (shot) => shot.pj.footing !== null || has(shot, 'sprang');
/** Where his clouds come back, and so where a crossing can end. */
const isSafe = (shot) => (isStanding(shot) && shot.pj.footing?.on !== 'cloud') || has(shot, 'cloudsRefilled');

/** By room: how the golden run of the whole dream first came into it, and what was pressed until it left. */
function firstStays() {
  const { start, recording } = GOLDEN_RUNS['dreams-whole'];
  const state = GAMES.dreams.start(start);
  const stays = {};
  let level, inputs;
  for (const input of inputsOf(recording)) {
    if (state.level !== level) {
      [level, inputs] = [state.level, []];
      stays[level.id] ??= { before: copyOf(state), inputs };
    }
    inputs.push(input);
    step(state, input);
  }
  return stays;
}

const STAYS = firstStays();

/** The ticks of each take-off and its landing, counting as ground whatever passes the test. */
function flights(shots, isDown) {
  const down = shots.flatMap((shot, tick) => (isDown(shot) ? [tick] : []));
  const all = down.slice(1).flatMap((to, index) => (to > down[index] + 1 ? [[down[index], to]] : []));
  // A room that turns over on the way has other ground.
  return all.filter(([from, to]) => !shots.slice(from, to + 1).some(isTurn));
}

/** The spot that he lands on, and each tile of the same ledge. */
function ledgeAt({ tiles, pj: { x, y } }) {
  const spots = [{ x, y }];
  for (const stride of [-TILE, TILE])
    for (
      let along = x;
      Math.abs(along - x) < 6 * TILE && GROUND.has(tileUnder(tiles, { x: along, y }));
      along += stride
    )
      spots.push({ x: along, y });
  return spots.map((spot) => boxAround(spot, 0));
}

const FOR_ONE = ROOM_IDS.filter((id) => readRoom(id).players === 1);

describe.each(FOR_ONE)('on the bot’s way through the %s room', (id) => {
  const { before, inputs } = STAYS[id];

  describe.each(SCREENS)('on $name', (screen) => {
    let shots;
    beforeAll(() => {
      shots = inputs.map(film(copyOf(before), screen)).filter((shot) => shot.room === id);
    });

    it('nothing covers P.J.', () => {
      expect(placesOf(shots.filter((shot) => !shot.showsUncovered(boxOn(shot.pj, 50, 70))))).toEqual([]);
    });

    it('each jump shows the ledge that it lands on at take-off, or on the way down if it is a steep drop', () => {
      const jumps = flights(shots, (shot) => isStanding(shot) || isSafe(shot)).filter(([, to]) =>
        isSafe(shots[to]),
      );
      const blind = jumps.filter(([from, to]) => {
        const isSteep = shots[to].pj.y - shots[from].pj.y >= STEEP;
        return !(isSteep ? [from, to - 6] : [from]).some((tick) =>
          ledgeAt(shots[to]).some(shots[tick].shows),
        );
      });
      expect(jumps.length).toBeGreaterThan(9);
      expect(newlyBlind(blind.map(([from]) => shots[from]))).toEqual([]);
    });

    it('each crossing by cloud shows its far side before he sets out', () => {
      const blind = flights(shots, isSafe)
        .map((ticks) => ticks.map((tick) => shots[tick]))
        .filter(([from, to]) => Math.abs(to.pj.y - from.pj.y) < STEEP && !ledgeAt(to).some(from.shows));
      expect(newlyBlind(blind.map(([from]) => from))).toEqual([]);
    });

    it('the view never lurches, and goes up and down much less than he does', () => {
      const steps = (valueOf) =>
        shots
          .slice(1)
          .map((shot, tick) => (isTurn(shot) ? 0 : Math.abs(valueOf(shot) - valueOf(shots[tick]))));
      const total = (valueOf) => steps(valueOf).reduce((sum, each) => sum + each);
      expect(Math.max(...steps(({ view }) => view.left), ...steps(({ view }) => view.top))).toBeLessThan(
        0.6 * TILE,
      );
      expect(total(({ view }) => view.top)).toBeLessThan(0.65 * total(({ pj }) => pj.y));
    });
  });
});
