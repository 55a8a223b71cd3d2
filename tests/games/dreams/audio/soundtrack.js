import { ANSWERS } from '../../../../src/games/dreams/audio/answers.ts';
import { SOUNDS } from '../../../../src/games/dreams/audio/effects.ts';
import { featherSound, TRICK_SOUNDS } from '../../../../src/games/dreams/audio/finds.ts';
import { soundFor } from '../../../../src/games/dreams/audio/index.ts';
import { TUNES as DOWNLOADS } from '../../../../src/games/dreams/audio/tunes/index.ts';
import { TILE_SOUNDS, WORKSHOP_SOUNDS } from '../../../../src/games/dreams/maker/editor/sounds.ts';
import { FASTEST_FALL } from '../../../../src/games/dreams/rules/tuning.ts';
import { WARDROBE_SOUNDS } from '../../../../src/games/dreams/wardrobe/sounds.ts';
import { loadAll } from '../../../support/downloads.js';

export const TUNES = await loadAll(DOWNLOADS);

const CONSTANT = new Set([
  'jumped',
  'swung',
  'cloudSummoned',
  'emptyPuff',
  'cloudGone',
  'cloudsRefilled',
  'biscuitCracked',
  'biscuitCrumbled',
  'blocksWarned',
  'blocksSwapped',
  'shotBurst',
  'flowerOpened',
  'shadowMelted',
]);

const where = (isWanted) => Object.fromEntries(Object.entries(SOUNDS).filter(([type]) => isWanted(type)));

export const EFFECTS = {
  ...where((type) => !CONSTANT.has(type)),
  ...TRICK_SOUNDS,
  ...Object.fromEntries(
    Object.entries({ ...TILE_SOUNDS, ...WORKSHOP_SOUNDS }).map(([name, sound]) => [
      `workshop ${name}`,
      sound,
    ]),
  ),
  'first feather': featherSound(0),
  'highest feather': featherSound(10),
  ...WARDROBE_SOUNDS,
  ...Object.fromEntries(Object.entries(ANSWERS).map(([name, { sound }]) => [`answer ${name}`, sound])),
};

export const TINY_EFFECTS = {
  ...where((type) => CONSTANT.has(type)),
  'landed softly': soundFor({ type: 'landed', speed: 100 }),
  'landed hard': soundFor({ type: 'landed', speed: FASTEST_FALL }),
};

const at = (time, types) => types.split(' ').map((type) => [time, SOUNDS[type]]);

/** Every move four times a second, under the busiest moments of a brawl and of the last fight. */
const cues = [
  ...Array.from({ length: 12 }, (_, i) =>
    Object.values(TINY_EFFECTS).map((effect) => [i / 4, effect]),
  ).flat(),
  ...at(0, 'maskBroke pawStruck pawWarned bossRoared shotBatted cloudFading hurt'),
  ...at(2, 'keyFound starFound nightmareHit nightmareBeaten blockBroken terrorCrouched droneWoundUp'),
];

export const PILE_UPS = { lair: { tune: TUNES.crystals, cues } };
