import { boxAround, distance, type Box } from '../../../../sim/box.ts';
import { cached } from '../../../../sim/cached.ts';
import type { Point } from '../../../../sim/game.ts';
import { happened, type DreamEvent } from '../events.ts';
import { nightmareBox } from '../nightmares/nightmares.ts';
import { bodyBox, eachTile } from '../player/collision.ts';
import { nearby } from '../room/nearby.ts';
import { middleOfTile, tileAt, type Room } from '../room/room.ts';
import type { DreamState, Level, Nightmare } from '../state.ts';
import { flightOf, mothsIn } from './moths.ts';
import { isLit } from './soaked.ts';
import { BEAR, LIGHT, SOAK } from './tuning.ts';

// Lamps open moonflowers and melt shadows, by day or night. P.J.'s own glow does neither.

export interface Lamp extends Point {
  radius: number;
}

/** A moonflower or a shadow. Its point is the middle of its tile. */
export interface Shy extends Point {
  index: number;
  isFlower: boolean;
}

export const hasShyTiles = cached(
  ({ tiles }: Room) => tiles.includes('moonflower') || tiles.includes('shadow'),
);

export const shyTilesNear = nearby((room, area) => {
  const found: Shy[] = [];
  eachTile(area, (column, row) => {
    const tile = tileAt(room, column, row);
    const middle = middleOfTile(column, row);
    if (tile === 'moonflower' || tile === 'shadow')
      found.push({ ...middle, index: row * room.columns + column, isFlower: tile === 'moonflower' });
  });
  return found;
});

function lampsOf(level: Level): Lamp[] {
  const lamps = level.clouds.map(({ x, y, isHooked }) => ({
    x,
    y,
    radius: isHooked ? LIGHT.hooked : LIGHT.cloud,
  }));
  mothsIn(level.room).forEach((moth, index) => {
    if (level.woods.moths[index] === null) return;
    const { x, y, shining } = flightOf(level, moth, index, level.ticks);
    if (shining > 0) lamps.push({ x, y, radius: LIGHT.moth });
  });
  for (const { x, y, mode } of level.woods.bears)
    if (mode === 'happy') lamps.push({ x, y: y - BEAR.height / 2, radius: LIGHT.bear });
  return lamps;
}

/** By section: whether an owl has brought the night there. */
export const nightsIn = cached(({ sections, markers }: Room) =>
  sections.map((_, index) => markers.some(({ kind, section }) => kind === 'owl' && section === index)),
);

/** Whether a nightmare is in lamplight where it is night. */
export function isDazzled(level: Level, nightmare: Nightmare): boolean {
  if (!nightsIn(level.room)[nightmare.section]) return false;
  return lampsOf(level).some((lamp) => distance(lamp, nightmare) <= lamp.radius);
}

/** Keeps any shadow that a box reaches into melted for a moment. */
export function partShadows(level: Level, box: Box): void {
  const { room, woods } = level;
  if (!hasShyTiles(room)) return;
  eachTile(box, (column, row) => {
    const index = row * room.columns + column;
    if (tileAt(room, column, row) === 'shadow') woods.soaked = { ...woods.soaked, [index]: SOAK.most };
  });
}

/** One tick of every moonflower and shadow. */
export function shine({ level, players }: DreamState, events: DreamEvent[]): void {
  const { room, woods } = level;
  if (!hasShyTiles(room)) return;
  const soaked: Record<number, number> = {};
  for (const [index, light] of Object.entries(woods.soaked)) if (light > 1) soaked[Number(index)] = light - 1;

  // However many change at once, each kind makes one sound.
  const changed: { flowerOpened?: Point; shadowMelted?: Point } = {};
  for (const lamp of lampsOf(level)) {
    for (const tile of shyTilesNear(room, boxAround(lamp, 2 * lamp.radius))) {
      if (distance(lamp, tile) > lamp.radius) continue;
      if (!isLit(level, tile.index)) changed[tile.isFlower ? 'flowerOpened' : 'shadowMelted'] = tile;
      const held = Math.max(woods.soaked[tile.index] ?? 0, SOAK.enough);
      soaked[tile.index] = Math.min(held + SOAK.gain, SOAK.most);
    }
  }
  woods.soaked = soaked;
  if (changed.flowerOpened) happened(events, 'flowerOpened', changed.flowerOpened);
  if (changed.shadowMelted) happened(events, 'shadowMelted', changed.shadowMelted);

  // No shadow forms round anybody.
  for (const player of players) partShadows(level, bodyBox(player));
  for (const nightmare of level.nightmares) partShadows(level, nightmareBox(nightmare));
}
