import { CALLS, giggleOn } from '../../../../src/games/farm/audio/calls.ts';
import { soundFor, TUNES as WAVE_TUNES } from '../../../../src/games/farm/audio/index.ts';
import { HABITS } from '../../../../src/games/farm/rules/guests.ts';
import { KINDS } from '../../../../src/games/farm/rules/kinds.ts';
import { startingAt } from '../../../../src/runtime/audio/notation.ts';
import * as home from '../home/soundtrack.js';

export const TUNES = { ...WAVE_TUNES, home: home.TUNE };

export const PLOTS = [0, 1, 2, 3, 4];

const PLAIN_EVENTS = [
  'waveStarted',
  'planted',
  'watered',
  'sprouted',
  'dug',
  'visitorLanded',
  'visitorGreeted',
  'rainBegan',
  'duskFell',
  'bought',
  'refunded',
];

function each(type, field, values) {
  return Object.fromEntries(values.map((value) => [`${type} ${value}`, soundFor({ type, [field]: value })]));
}

export const EFFECTS = {
  ...Object.fromEntries(PLAIN_EVENTS.map((type) => [type, soundFor({ type })])),
  ...Object.fromEntries(['joined', 'left', 'wateredTogether'].map((type) => [type, soundFor({ type })])),
  ...CALLS,
  ...Object.fromEntries(
    ['guestDeclined', 'guestLeft', 'presentGiven'].map((type) => [type, soundFor({ type })]),
  ),
  ...each('guestAsked', 'guest', Object.keys(HABITS)),
  ...each('guestSettled', 'guest', Object.keys(HABITS)),
  giggle: giggleOn('E5'),
  ...each('kindChosen', 'kind', KINDS),
  ...each('bloomed', 'kind', KINDS),
  rare: soundFor({ type: 'bloomed', kind: 'daisy', isRare: true }),
  ...each('thirsty', 'plot', [0, 4]),
  ...each('mixGrew', 'kinds', [2, 5]),
  ...each('starEarned', 'stars', [1, 2, 3]),
  ...each('countdown', 'secondsLeft', [1, 5]),
  ...each('waveEnded', 'won', [true, false]),
  ...home.EFFECTS,
};

const sparkles = Array.from({ length: 20 }, (_, i) => [i / 5, soundFor({ type: 'sparkled', plot: i % 5 })]);

export const TINY_EFFECTS = {
  stepped: soundFor({ type: 'stepped' }),
  homeSparkled: soundFor({ type: 'homeSparkled' }),
  shrugged: soundFor({ type: 'shrugged' }),
  ...each('sparkled', 'plot', [0, 4]),
  'five sparkles a second': { notes: sparkles.flatMap(([time, { notes }]) => startingAt(time, notes)) },
};

/** Rain waters all five plots in one tick, so their sounds add up in step; then all else at once. */
const cues = [
  ...sparkles,
  ...PLOTS.flatMap((plot) => [
    [0, EFFECTS.watered],
    [0, plot < 2 ? EFFECTS.rare : EFFECTS['bloomed cactus']],
    [2, soundFor({ type: 'thirsty', plot })],
  ]),
  ...PLAIN_EVENTS.map((type) => [2, EFFECTS[type]]),
  [0, EFFECTS['mixGrew 5']],
  [2, EFFECTS['starEarned 3']],
];

export const PILE_UPS = { rain: { tune: TUNES.rain, cues }, home: home.PILE_UP };
