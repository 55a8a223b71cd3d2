import { HAND_DRUM } from '../../../../runtime/audio/drums.ts';
import type { Effect } from '../../../../runtime/audio/effect.ts';
import { CELESTA, MARIMBA, MUSIC_BOX, SOFT_PAD } from '../../../../runtime/audio/instruments.ts';
import { after, loose, phrase, together } from '../../../../runtime/audio/phrase.ts';
import { nth, times } from '../../../../sim/lists.ts';
import { CALLS, giggleOn } from '../../audio/calls.ts';
import { DIG, PLANT, POUR } from '../../audio/garden.ts';
import { DROPLET, KALIMBA, SOIL } from '../../audio/instruments.ts';
import { REFUND, TILL } from '../../audio/progress.ts';
import { ANIMAL_CALLS } from '../living/calls.ts';
import type { HomeEvent, Thing } from '../rules/events.ts';
import { BEDS } from '../rules/home.ts';
import { DECORATION_SOUNDS } from './decorations.ts';

export { HOME_TUNE } from './tune.ts';

/** Each row of beds is a scale to play. */
const SCALES = [
  'C5',
  'D5',
  'E5',
  'G5',
  'A5',
  'G4',
  'A4',
  'C5',
  'D5',
  'E5',
  'E5',
  'G5',
  'A5',
  'C6',
  'D6',
] as const;
const GIGGLES = times(BEDS, (bed) => giggleOn(nth(SCALES, bed)));

const THUMP = together(phrase(HAND_DRUM, 0.36, 0.1, 'C3'), phrase(SOIL, 0.24, 0.1, 'G3'));
const SET_DOWN = loose(THUMP);
const PUT_AWAY = phrase(MARIMBA, 0.28, 0.07, 'G5 E5 C5');
const BUDDING = after(0.5, together(CALLS.bee, phrase(KALIMBA, 0.16, 0.14, 'E5 G5 . A5')));
const OPENING = together(
  phrase(KALIMBA, 0.16, 0.06, 'C5 D5 E5 G5 A5 C6'),
  after(0.4, phrase(CELESTA, 0.17, 0.12, 'E6 C6+G6 - -')),
);
/** The tune's first bar, on bells. */
const DISCOVERY = together(
  OPENING,
  after(0.95, phrase(MUSIC_BOX, 0.15, 0.14, 'G6 - E6 C6 E6 - G6+C6 - -')),
  phrase(SOFT_PAD, 0.05, 1.9, 'C4+G4+E5'),
);
const WELCOME = phrase(CELESTA, 0.17, 0.13, 'C5 E5 G5 . A5 G5+C6 -');
const UNWRAPPING = together(
  phrase(DROPLET, 0.34, 0.1, 'C5'),
  after(0.12, phrase(MUSIC_BOX, 0.16, 0.07, 'G5 A5 C6 D6 E6 . C6+G6 - -')),
);
const DRESSING = phrase(CELESTA, 0.18, 0.07, 'E5 A5 G5 C6+E6 -');
const LOVED = phrase(KALIMBA, 0.22, 0.1, 'E5 A5+C6');
const UNLOVED = phrase(KALIMBA, 0.22, 0.1, 'A5 E5');

function soundOf(thing: Thing): Effect | null {
  switch (thing.type) {
    case 'bed':
      return GIGGLES[thing.bed] ?? null;
    case 'decoration':
      return DECORATION_SOUNDS[thing.decoration];
    case 'animal':
      return ANIMAL_CALLS[thing.animal];
    case 'house':
      return CALLS.door;
    case 'farmer':
      return CALLS.farmer;
  }
}

export function soundFor(event: HomeEvent): Effect | null {
  switch (event.type) {
    case 'tapped':
      return soundOf(event.thing);
    case 'planted':
    case 'replanted':
      return PLANT;
    case 'lifted':
      return DIG;
    case 'watered':
      return POUR;
    case 'budded':
      return BUDDING;
    case 'crossed':
      return event.isNew ? DISCOVERY : OPENING;
    case 'placed':
      return together(THUMP, DECORATION_SOUNDS[event.placed.decoration]);
    case 'moved':
      return SET_DOWN;
    case 'putAway':
      return PUT_AWAY;
    case 'marked':
      return event.isMarked ? LOVED : UNLOVED;
    case 'dressed':
      return DRESSING;
    case 'bought':
      return TILL;
    case 'refunded':
      return REFUND;
    case 'animalCame':
      return together(WELCOME, after(1.5, ANIMAL_CALLS[event.animal]));
    case 'surpriseOpened':
      return UNWRAPPING;
  }
}
