// Home's part of Farm's soundtrack.
import { HOME_TUNE, soundFor } from '../../../../src/games/farm/home/audio/index.ts';
import { ANIMALS } from '../../../../src/games/farm/home/rules/animals.ts';
import { DECORATIONS } from '../../../../src/games/farm/home/rules/goods.ts';
import { EVENTS } from './events.js';

export const TUNE = HOME_TUNE;

const tapOn = (thing) => soundFor({ type: 'tapped', thing });
const tapOnDecoration = (decoration) => tapOn({ type: 'decoration', decoration });

export const EFFECTS = Object.fromEntries([
  ...EVENTS.map((event, index) => [`home ${event.type} ${index}`, soundFor(event)]),
  ...DECORATIONS.map((decoration) => [`home ${decoration}`, tapOnDecoration(decoration)]),
  ...ANIMALS.map((animal) => [`home ${animal}`, tapOn({ type: 'animal', animal })]),
]);

/** Two children tap nine things a second between them, while everything else happens. */
export const PILE_UP = {
  tune: HOME_TUNE,
  cues: [
    ...DECORATIONS.map((decoration, index) => [index / 9, tapOnDecoration(decoration)]),
    ...EVENTS.map((event, index) => [index / 6, soundFor(event)]),
  ],
};
