// Home's part of Farm's soundtrack.
import { HOME_TUNE, soundFor } from '../../../../src/games/farm/home/audio/index.ts';
import { ANIMALS } from '../../../../src/games/farm/home/rules/animals.ts';
import { DECORATIONS } from '../../../../src/games/farm/home/rules/goods.ts';
import { EVENTS } from './events.js';

export const TUNE = HOME_TUNE;

const tapOn = (thing) => soundFor({ type: 'tapped', thing });
const decorations = DECORATIONS.map((decoration) => [decoration, tapOn({ type: 'decoration', decoration })]);

export const EFFECTS = Object.fromEntries(
  [
    ...EVENTS.map((event, index) => [`${event.type} ${index}`, soundFor(event)]),
    ...decorations,
    ...ANIMALS.map((animal) => [animal, tapOn({ type: 'animal', animal })]),
  ].map(([name, effect]) => [`home ${String(name)}`, effect]),
);

/** Two children tap nine things a second between them, while everything else happens. */
export const PILE_UP = {
  tune: HOME_TUNE,
  cues: [
    ...decorations.map(([, effect], index) => [index / 9, effect]),
    ...EVENTS.map((event, index) => [index / 6, soundFor(event)]),
  ],
};
