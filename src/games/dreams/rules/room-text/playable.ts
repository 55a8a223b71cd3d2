import { isDoor, tileUnder, type Marker, type Room, type Tile } from '../room/room.ts';
import { BODY, CHECKPOINT, CLOUDS, TILE } from '../tuning.ts';
import type { Placed } from './grid.ts';
import type { Report } from './mistakes.ts';

// What a well-written room could still hold that would break play. Whether it can be crossed is not asked.

const ROOMY = new Set<Tile>(['air', 'shelf', 'thorns', 'fog', 'windLeft', 'windRight', 'updraft']);
/** Tiles from Lunafur's mask to each side of the room, for her paws, and down to the checkpoint. */
const LAIR = { beside: 7, below: 4 };

/** A save knows one key and one Lunafur for a room, and only so many clouds exist to fill hooks. */
export function checkCounts(placed: readonly Placed[], report: Report): void {
  function allow(most: number, words: string, isOne: (marker: Marker) => boolean): void {
    for (const { at } of placed.filter(({ marker }) => isOne(marker)).slice(most))
      report(at, 'oneTooMany', words);
  }

  allow(1, 'a room has at most one key', ({ kind }) => kind === 'key');
  allow(1, 'a room has at most one friend', ({ kind }) => kind === 'friend');
  allow(1, 'a room has at most one Lunafur', ({ kind }) => kind === 'lunafur');
  allow(1, 'a room has at most one locked door', (marker) => isDoor(marker) && marker.needsKeys);
  for (const index of new Set(placed.map(({ marker }) => marker.section))) {
    allow(
      1,
      'a section has only one checkpoint',
      ({ kind, section }) => kind === 'checkpoint' && section === index,
    );
    allow(
      CLOUDS,
      `a section has at most ${CLOUDS} hooks`,
      ({ kind, section, seat }) => kind === 'hook' && section === index && seat === undefined,
    );
  }
}

export function checkSpace(room: Room, placed: readonly Placed[], report: Report): void {
  const checkpoints = room.markers.filter(({ kind }) => kind === 'checkpoint');
  for (const { marker, at } of placed) {
    const { kind, x, y } = marker;
    // He appears at these, and is more than a tile tall.
    if ((kind === 'checkpoint' || kind === 'door') && !ROOMY.has(tileUnder(room, { x, y: y - TILE })))
      report(at, 'noHeadroom', `a ${kind} needs a free tile above it`);
    if (
      kind === 'checkpoint' &&
      checkpoints.some((other) => other.section < marker.section && canTouchBoth(marker, other))
    )
      report(at, 'checkpointsTooClose', 'this checkpoint is so near another that P.J. could touch both');
    if (kind === 'lunafur' && !isLair(room, marker)) {
      const space = `${LAIR.beside} tiles on each side of her and the checkpoint ${LAIR.below} or more rows below`;
      report(at, 'crampedLair', `Lunafur needs a room of one section, with ${space}`);
    }
  }
}

/** They would take turns to light, and save, on every tick. */
function canTouchBoth(a: Marker, b: Marker): boolean {
  return (
    Math.abs(a.x - b.x) < CHECKPOINT.width + BODY.width &&
    Math.abs(a.y - b.y) < CHECKPOINT.height + BODY.height
  );
}

function isLair({ sections, columns }: Room, { x, y }: Marker): boolean {
  const beside = Math.min(x, columns * TILE - x);
  return (
    sections.length === 1 && beside > LAIR.beside * TILE && sections[0].checkpoint.y - y > LAIR.below * TILE
  );
}
