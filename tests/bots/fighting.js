import { KINDS } from '../../src/games/dreams/rules/nightmares/kinds.ts';
import { isDazed, nightmareBox } from '../../src/games/dreams/rules/nightmares/nightmares.ts';
import { shieldAgainst } from '../../src/games/dreams/rules/nightmares/shields.ts';
import { pillowBox } from '../../src/games/dreams/rules/player/pillow.ts';
import { trainsIn } from '../../src/games/dreams/rules/train/timetable.ts';
import { TILE } from '../../src/games/dreams/rules/tuning.ts';
import { distance, overlaps } from '../../src/sim/box.ts';

// What the searching bot knows about nightmares. It finds each stomp, bait and about-turn by trying its usual moves.

/** It does not waste a swing on a shield. */
export function canHit(player, nightmare) {
  return overlaps(pillowBox(player), nightmareBox(nightmare)) && !shieldAgainst(nightmare, player);
}

/** Two moments are unlike if a nightmare nearby is open in one of them and not in the other. */
export function openingsAround(player, nightmares) {
  return nightmares
    .filter((nightmare) => KINDS[nightmare.kind].shield && distance(nightmare, player) < 6 * TILE)
    .map((nightmare) => Number(isOpen(player, nightmare)))
    .join('');
}

const isOpen = (player, nightmare) => isDazed(nightmare) || !shieldAgainst(nightmare, player);

/** How far from beaten it is, as a distance. An opening is worth most of a hit. */
export function workLeft(player, nightmare) {
  return distance(player, nightmare) / 2 + nightmare.health * 300 + (isOpen(player, nightmare) ? 0 : 200);
}

/** A waypoint: standing on the train, once it is within a few tiles of the far end of its rails. */
export function rideToTheEnd({ level }) {
  const [{ right, from }] = trainsIn(level.room);
  return {
    name: 'the end of the line',
    isReached: ({ players: [player] }) => player.footing?.on === 'train' && player.x > right - 6 * TILE,
    distance: ({ players: [player], level: { ticks } }) =>
      player.footing?.on === 'train' ? -4 * ticks : Math.abs(player.x - from),
    distanceOnward: () => 0,
  };
}
