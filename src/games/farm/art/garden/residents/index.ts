import type { FieldShape } from '../../../../../sim/field.ts';
import type { Point } from '../../../../../sim/game.ts';
import cat from './cat.svg?raw';
import door from './door.svg?raw';
import duck from './duck.svg?raw';
import hedgehog from './hedgehog.svg?raw';
import hive from './hive.svg?raw';
import rabbit from './rabbit.svg?raw';
import robin from './robin.svg?raw';
import sheep from './sheep.svg?raw';
import snail from './snail.svg?raw';
import swing from './swing.svg?raw';

/** As text, so that each light can tint them. Every one is `DRAWN_HEIGHT` high. */
export const DRAWINGS = { cat, door, duck, hedgehog, hive, rabbit, robin, sheep, snail, swing };
export const DRAWN_HEIGHT = 100;

export type ResidentName = keyof typeof DRAWINGS;

/** Who lives in each garden, by the middle of each in the garden's picture. The swing is first, for menu.css. */
export const RESIDENTS: Record<FieldShape, readonly (Point & { name: ResidentName; height: number })[]> = {
  wide: [
    { name: 'swing', x: 912, y: 392, height: 112 },
    { name: 'door', x: 256, y: 432, height: 73 },
    { name: 'sheep', x: 664, y: 387, height: 14 },
    { name: 'sheep', x: 790, y: 401, height: 16 },
    { name: 'sheep', x: 816, y: 397, height: 13 },
    { name: 'cat', x: 704, y: 405, height: 66 },
    { name: 'robin', x: 421, y: 434, height: 20 },
    { name: 'hive', x: 826, y: 451, height: 60 },
    { name: 'rabbit', x: 1052, y: 532, height: 49 },
    { name: 'duck', x: 106, y: 541, height: 28 },
    { name: 'hedgehog', x: 162, y: 595, height: 35 },
    { name: 'snail', x: 1036, y: 613, height: 22 },
  ],
  tall: [
    { name: 'swing', x: 454, y: 402, height: 87 },
    { name: 'door', x: 172, y: 429, height: 63 },
    { name: 'sheep', x: 392, y: 393, height: 13 },
    { name: 'cat', x: 206, y: 283, height: 55 },
    { name: 'robin', x: 118, y: 625, height: 19 },
    { name: 'hive', x: 540, y: 650, height: 57 },
    { name: 'rabbit', x: 440, y: 880, height: 49 },
    { name: 'duck', x: 170, y: 845, height: 28 },
    { name: 'hedgehog', x: 236, y: 890, height: 39 },
    { name: 'snail', x: 340, y: 895, height: 22 },
  ],
};

/** In a data address, only these two signs mean something else. */
export function addressOf(drawing: string): string {
  return `data:image/svg+xml,${drawing.replaceAll(/[#%]/g, encodeURIComponent)}`;
}
