import type { RoomId } from '../../rules/room.ts';
import type { Place } from '../types.ts';
import { FIGHT } from './fight/index.ts';
import { GAPS } from './gaps/index.ts';
import { HUB } from './hub/index.ts';
import { LAIR } from './lair/index.ts';
import starfield from './starfield.svg';
import { TOWER } from './tower/index.ts';

export const STARFIELD = starfield;

export const PLACES: Record<RoomId, Place> = { hub: HUB, gaps: GAPS, tower: TOWER, fight: FIGHT, lair: LAIR };

function picturesOf({ backdrop: { landmarks, layers, mote }, trimmings }: Place): string[] {
  const { texture, sprigs, pendant } = trimmings;
  const scenery = [...landmarks, ...layers, mote].map(({ picture }) => picture);
  return [...scenery, ...sprigs, pendant, ...(texture ? [texture] : [])];
}

export const PLACE_PICTURES: readonly string[] = [
  ...new Set([STARFIELD, ...Object.values(PLACES).flatMap(picturesOf)]),
];
