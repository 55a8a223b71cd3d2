import { isTurned, mirrored } from '../../src/games/dreams/rules/clocks/mirror.ts';
import { ticksPerStroke } from '../../src/games/dreams/rules/clocks/striking.ts';
import { TILE } from '../../src/games/dreams/rules/tuning.ts';
import { distanceTo } from './dream-search.js';

// Columns and rows are those of the room's text, whichever way up it is.

/** How far he is from a place of the room's text. */
function awayFrom({ level }, index, [column, row]) {
  const room = level.room.turnedFrom ?? level.room;
  const { left, top } = room.sections[index];
  const away = distanceTo(room, { x: left + (column + 0.5) * TILE, y: top + (row + 0.5) * TILE });
  return ({ level: now, players: [{ x, y }] }) => {
    const middle = { x, y: y - TILE / 2 };
    return away(isTurned(now.room) ? mirrored(room, middle) : middle);
  };
}

/** A waypoint: turn the hourglass at a column and row, then make for ground at `onward`. */
export const turnAt = (place, onward) => (state, index) => {
  const { room } = state.level;
  const x = room.sections[index].left + (place[0] + 0.5) * TILE;
  const glass = room.markers.findIndex((marker) => marker.kind === 'hourglass' && marker.x === x);
  const [away, awayOnward] = [place, onward].map((each) => awayFrom(state, index, each));
  return {
    name: `the hourglass at ${place.join()}`,
    isReached: ({ level }) => level.clockwork.used.at(-1) === glass,
    distance: away,
    distanceOnward: awayOnward,
    mustNotBeMissed: true,
  };
};

/** The wrong way up while the clock strikes, waiting is getting nearer. */
function waitFor(state) {
  return 4 * (ticksPerStroke(state) - (state.level.clockwork.striking?.ticks ?? 0));
}

const standing = (isUpsideDown) => (column, row) => (state, index) => {
  const away = awayFrom(state, index, [column, row]);
  return {
    name: `the ground at ${column},${row}`,
    isReached: (now) =>
      isTurned(now.level.room) === isUpsideDown && now.players[0].footing !== null && away(now) <= 2 * TILE,
    distance: (now) => away(now) + (isTurned(now.level.room) === isUpsideDown ? 0 : waitFor(now)),
    distanceOnward: away,
  };
};

/** Waypoints: stand at a column and row, the right way up or the other. */
export const onFloor = standing(false);
export const onCeiling = standing(true);

/** A waypoint: ring the great bell at a column and row. */
export const ringAt = (column, row) => (state, index) => ({
  name: 'the great bell',
  isReached: ({ level }) => level.clockwork.rung.includes(index),
  distance: awayFrom(state, index, [column, row]),
  distanceOnward: () => 0,
});

/** A waypoint: wake the friend at a column and row, where the way on needs another turn. */
export const wakeAt = (column, row) => (state, index) => ({
  name: 'the friend',
  isReached: ({ progress, level }) => progress.friends.includes(level.id),
  distance: awayFrom(state, index, [column, row]),
  distanceOnward: () => 0,
  mustNotBeMissed: true,
});
