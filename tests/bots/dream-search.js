import { tileAt, tileUnder } from '../../src/games/dreams/rules/room/room.ts';
import { trainsIn } from '../../src/games/dreams/rules/train/timetable.ts';
import { TILE } from '../../src/games/dreams/rules/tuning.ts';
import { clockKeyOf, isOnBorrowedTime } from './clock-state.js';
import { copyOf, movesFrom, perform, SLOP } from './dream-moves.js';
import { openingsAround } from './fighting.js';
import { isFleeting, isLeftBelow, woodsKeyOf } from './woods-sense.js';

/** Every way for a jump and its summon to be 80 ms off. A move counts only if it works in all of them. */
const CLUMSINESS = [
  [-SLOP, -SLOP],
  [SLOP, SLOP],
  [-SLOP, SLOP],
  [SLOP, -SLOP],
];
const WALLS = new Set(['solid', 'thorns', 'mattress', 'beltLeft', 'beltRight']);

/** Returns how far any point is from `target`, going round walls and heedless of gravity. */
export function distanceTo(room, target) {
  const steps = new Map();
  const queue = [[Math.floor(target.x / TILE), Math.floor(target.y / TILE), 0]];
  for (const [column, row, count] of queue) {
    const index = row * room.columns + column;
    if (row >= room.rows || WALLS.has(tileAt(room, column, row)) || steps.has(index)) continue;
    steps.set(index, count);
    queue.push([column - 1, row, count + 1], [column + 1, row, count + 1]);
    // This spreads backward from the target. He cannot drop through a shelf, or rise through a biscuit.
    const tile = tileAt(room, column, row);
    if (tile !== 'shelf') queue.push([column, row - 1, count + 1]);
    if (tile !== 'biscuit') queue.push([column, row + 1, count + 1]);
  }
  return ({ x, y }) =>
    (steps.get(Math.floor((y - 1) / TILE) * room.columns + Math.floor(x / TILE)) ?? 1000) * TILE;
}

/** Whether he could stand here for as long as he likes, as he can on a hooked cloud. */
function isOnSolidGround({ players: [player], level, passage, isOver }) {
  const { footing } = player;
  const isFirm =
    footing?.on === 'cloud'
      ? level.clouds.some(({ id, isHooked }) => id === footing.id && isHooked)
      : footing && footing.on !== 'head' && tileUnder(level.room, player) !== 'biscuit';
  return Boolean(
    (isFirm && !isOnBorrowedTime(level, player) && !isFleeting(level, player)) || passage || isOver,
  );
}

/** States with the same key are near enough the same. Time matters only where something moves by itself. */
function keyOf({ players: [player], level, progress }, isReached) {
  const isNear = (thing) => Math.abs(thing.x - player.x) + Math.abs(thing.y - player.y) < 14 * TILE;
  const isLively =
    level.boss ||
    player.calling ||
    player.bubble ||
    level.nightmares.some(isNear) ||
    trainsIn(level.room).some(({ left, right }) => player.x > left - 4 * TILE && player.x < right) ||
    level.room.markers.some((marker) => marker.kind === 'bed' && (isNear(marker) || isNear(marker.to)));
  return [
    Math.round(player.x / 24),
    Math.round(player.y / 24),
    player.cloudsLeft,
    player.footing?.on,
    isReached,
    level.clouds
      .map((cloud) => (cloud.isHooked ? cloud.x + cloud.y : 0))
      .join('')
      .replace(/^0+$/, ''),
    level.nightmares.reduce((sum, { health }) => sum + health, level.broken.length * 100),
    openingsAround(player, level.nightmares),
    level.fair.bells.map(({ ringing }) => Math.ceil(ringing / 30)),
    level.fair.balls.map(({ hits }) => hits),
    woodsKeyOf(level),
    progress.padlocks,
    clockKeyOf(level, player),
    Math.floor((player.calling?.ticks ?? 0) / 15),
    Math.floor(level.unlocking / 10),
    isLively ? Math.floor(level.ticks / 30) : 0,
  ].join();
}

/** Plays a node's move clumsily. Returns where each clumsy player ends up, or null if any of them fails. */
function clumsyTwins({ state, parent, move, isReached }, goal) {
  const isSettled = isOnSolidGround(state);
  const twins = [];
  for (const [index, late] of CLUMSINESS.entries()) {
    const twin = copyOf(parent.twins?.[index] ?? parent.state);
    if (!perform(twin, move, late)) return null;
    const isAlike = isSettled
      ? isOnSolidGround(twin) &&
        Math.abs(twin.players[0].y - state.players[0].y) < TILE &&
        Math.abs(twin.players[0].x - state.players[0].x) < 4 * TILE
      : twin.players[0].footing?.on === state.players[0].footing?.on;
    // A twin may get there one move late. Waiting longer to find out fills the search with dead ends.
    twin.hasReached ||= goal.isReached(twin);
    const isDue = goal.mustNotBeMissed && isReached && (isSettled || parent.isReached);
    if (!isAlike || isLeftBelow(state, twin) || (isDue && !twin.hasReached)) return null;
    twins.push(twin);
  }
  return twins;
}

/**
 * Searches, by playing moves on copies of `start`, for a way to reach `goal` unhurt and then stand on solid
 * ground. Returns the inputs, or throws with the nearest place that it got to.
 */
export function findWay(start, goal, { tries = 1500, partner } = {}) {
  const open = [{ state: start, inputs: [], isReached: goal.isReached(start), cost: 0 }];
  const seen = new Set();
  let nearest = { distance: Infinity };

  while (open.length > 0 && seen.size < tries) {
    const node = open.pop();
    const key = keyOf(node.state, node.isReached);
    if (seen.has(key)) continue;
    // Each move has been played clumsily alone. Beside a partner, no two tries are alike.
    const twins = node.parent && !partner ? clumsyTwins(node, goal) : [];
    if (!twins) continue;
    seen.add(key);

    // On solid ground a clumsy player can collect themselves.
    const isSettled = isOnSolidGround(node.state);
    node.twins = isSettled || !node.parent ? undefined : twins;
    if (isSettled && node.isReached) return inputsTo(node);

    for (const move of (goal.movesFrom ?? movesFrom)(node.state)) {
      const state = copyOf(node.state);
      const inputs = perform(state, move, undefined, partner);
      if (!inputs) continue;
      const isReached = node.isReached || goal.isReached(state);
      const distance = isReached ? goal.distanceOnward(state) / 4 - 5000 : goal.distance(state);
      if (distance < nearest.distance) nearest = { distance, ...state.players[0] };
      const ticks = state.progress.ticks - start.progress.ticks;
      const cost =
        distance +
        ticks * 0.6 -
        state.players[0].cloudsLeft * 70 -
        (isReached && isOnSolidGround(state) ? 2000 : 0);
      open.push({ state, parent: node, move, inputs, isReached, cost });
    }
    open.sort((a, b) => b.cost - a.cost);
  }
  throw new Error(
    `No way to ${goal.name}, from ${placeName(start, start.players[0])}. The nearest was ${placeName(start, nearest)}.`,
  );
}

function inputsTo(node) {
  return node.parent ? [...inputsTo(node.parent), ...node.inputs] : [];
}

function placeName({ level }, { x, y }) {
  const section = level.room.sections.find(
    ({ left, right, top, bottom }) => x >= left && x < right && y > top && y <= bottom,
  );
  if (!section) return 'nowhere';
  return `"${section.id}" column ${Math.floor((x - section.left) / TILE)}, row ${Math.floor((y - 1 - section.top) / TILE)}`;
}
