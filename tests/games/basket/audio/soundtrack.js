import { TOCK } from '../../../../src/games/basket/adventure/lands/animal/bounces.ts';
import { MONKEY_TUNE } from '../../../../src/games/basket/adventure/lands/animal/tune.ts';
import { ALL_CHANGE } from '../../../../src/games/basket/adventure/lands/funky/band.ts';
import { MIX_TUNE } from '../../../../src/games/basket/adventure/lands/funky/tune.ts';
import { FLING, TA_DA } from '../../../../src/games/basket/adventure/lands/show/sounds.ts';
import { TWINKLE, UNICORN_SOUNDS } from '../../../../src/games/basket/adventure/lands/unicorn/sounds.ts';
import { DANCE_TUNE } from '../../../../src/games/basket/adventure/lands/unicorn/tune.ts';
import { PLOP, WITCH_SOUNDS } from '../../../../src/games/basket/adventure/lands/witch/sounds.ts';
import { BREW_TUNE } from '../../../../src/games/basket/adventure/lands/witch/tune.ts';
import { PARTY_TUNE } from '../../../../src/games/basket/adventure/map/party-tune.ts';
import * as MAP_SOUNDS from '../../../../src/games/basket/adventure/map/sounds.ts';
import * as CALLS from '../../../../src/games/basket/audio/calls.ts';
import { MUNCH, WOOZY } from '../../../../src/games/basket/audio/effects.ts';
import { FANFARE, soundFor, START } from '../../../../src/games/basket/audio/index.ts';
import { TUNES as DOWNLOADS } from '../../../../src/games/basket/audio/tunes/index.ts';
import { LANDS } from '../../../../src/games/basket/lands.ts';
import * as PRIZE_SOUNDS from '../../../../src/games/basket/prizes/sounds.ts';
import { loadAll } from '../../../support/downloads.js';

export const TUNES = {
  ...(await loadAll(DOWNLOADS)),
  dance: DANCE_TUNE,
  brew: BREW_TUNE,
  monkey: MONKEY_TUNE,
  mix: MIX_TUNE,
  party: PARTY_TUNE,
};

const PLAIN_EVENTS = [
  'poisonCaught',
  'poisonBounced',
  'powerCaught',
  'immunityEnded',
  'wallAhead',
  'gameOver',
];

export const EFFECTS = {
  start: START,
  fanfare: FANFARE,
  munch: MUNCH,
  woozy: WOOZY,
  taDa: TA_DA,
  allChange: ALL_CHANGE,
};
for (const [name, sound] of Object.entries({ ...MAP_SOUNDS, ...PRIZE_SOUNDS }))
  EFFECTS[name.toLowerCase()] = sound;
for (const [name, { sound }] of Object.entries(CALLS)) EFFECTS[name.toLowerCase()] = sound;
for (const [name, sound] of Object.entries(UNICORN_SOUNDS)) EFFECTS[`unicorn ${name}`] = sound;
for (const [name, sound] of Object.entries(WITCH_SOUNDS)) EFFECTS[`witch ${name}`] = sound;
for (const type of [...PLAIN_EVENTS, 'bumped', 'giantAhead', 'giantCaught'])
  EFFECTS[type] = soundFor({ type }, 'witch');
EFFECTS.immunityEnding = soundFor({ type: 'immunityEnding', secondsLeft: 3 }, 'witch');
for (const land of LANDS) {
  EFFECTS[`${land} catch 1`] = soundFor({ type: 'treatCaught', streak: 1 }, land);
  EFFECTS[`${land} catch 10`] = soundFor({ type: 'treatCaught', streak: 10 }, land);
  EFFECTS[`${land} milestone`] = soundFor({ type: 'streakMilestone', streak: 5 }, land);
}

export const TINY_EFFECTS = { twinkle: TWINKLE, plop: PLOP, tock: TOCK, fling: FLING };

/** Eight catches a second, and every other effect at once, twice. */
function pileUp(land) {
  const catches = Array.from({ length: 24 }, (_, i) => [
    i / 8,
    soundFor({ type: 'treatCaught', streak: i + 1 }, land),
  ]);
  const others = [...PLAIN_EVENTS, 'streakMilestone', 'immunityEnding'].flatMap((type) =>
    [0, 2].map((time) => [time, soundFor({ type, streak: 100, secondsLeft: 1 }, land)]),
  );
  return { tune: TUNES[land], cues: [...catches, ...others] };
}

export const PILE_UPS = Object.fromEntries(LANDS.map((land) => [land, pileUp(land)]));
