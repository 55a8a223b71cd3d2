import type { Look } from '../../rules/room/room.ts';
import type { Scenery } from '../types.ts';
import { BISCUITS } from './biscuits/index.ts';
import { CASTLES } from './castles/index.ts';
import { CRYSTALS } from './crystals/index.ts';
import { SEA } from './sea/index.ts';
import starfield from './starfield.svg';
import { TOYS } from './toys/index.ts';

export const STARFIELD = starfield;

export const LOOKS: Record<Look, Scenery> = {
  castles: CASTLES,
  sea: SEA,
  biscuits: BISCUITS,
  toys: TOYS,
  crystals: CRYSTALS,
};

function picturesOf({ backdrop: { landmarks, layers, mote }, trimmings }: Scenery): string[] {
  const { texture, sprigs, pendant } = trimmings;
  const scenery = [...landmarks, ...layers, mote].map(({ picture }) => picture);
  return [...scenery, ...sprigs, pendant, ...(texture ? [texture] : [])];
}

export const LOOK_PICTURES: readonly string[] = [
  ...new Set([STARFIELD, ...Object.values(LOOKS).flatMap(picturesOf)]),
];
