import { NIGHTMARE_ICONS } from '../../art/characters/nightmares/icons/index.ts';
import { FIND_ART } from '../../art/finds/index.ts';
import { MASK_ICON } from '../../art/lunafur/index.ts';
import { CLOCKWORK_STILLS } from '../../art/things/clockwork/stills.ts';
import { FAIR } from '../../art/things/for-two/index.ts';
import { HINT_PICTURES, THINGS } from '../../art/things/index.ts';
import { TRAIN_ICON } from '../../art/things/train/index.ts';
import { WOODS_STILLS } from '../../art/things/woods-art.ts';
import { ANSWERS } from '../../audio/answers.ts';
import { SOUNDS } from '../../audio/effects.ts';
import bed from './art/bed.svg';
import beltLeft from './art/belt-left.svg';
import beltRight from './art/belt-right.svg';
import fightGate from './art/fight-gate.svg';
import fog from './art/fog.svg';
import ground from './art/ground.svg';
import hook from './art/hook.svg';
import mattress from './art/mattress.svg';
import moonGate from './art/moon-gate.svg';
import shelf from './art/shelf.svg';
import sunGate from './art/sun-gate.svg';
import thorns from './art/thorns.svg';
import updraft from './art/updraft.svg';
import windLeft from './art/wind-left.svg';
import windRight from './art/wind-right.svg';
import type { Group, Piece } from './piece.ts';
import { TILE_SOUNDS, WORKSHOP_SOUNDS } from './sounds.ts';

type Manner = Pick<Piece, 'isStrewn' | 'stands' | 'body' | 'isPadded'>;

function piece(
  symbol: string,
  name: Piece['name'],
  picture: string,
  sound: Piece['sound'],
  manner?: Manner,
): Piece {
  return { symbol, name, picture, sound, ...manner };
}

const STANDS: Manner = { stands: true };
const STANDS_TALL: Manner = { stands: true, body: { up: 1 } };
const WIDE: Manner = { body: { left: 1, right: 1 } };

export const GROUPS: readonly [Group, ...Group[]] = [
  {
    name: 'floors',
    pieces: [
      piece('#', 'ground', ground, TILE_SOUNDS.ground),
      piece('=', 'shelf', shelf, TILE_SOUNDS.shelf),
      piece('M', 'mattress', mattress, TILE_SOUNDS.mattress),
      piece('B', 'biscuit', THINGS.biscuit, TILE_SOUNDS.biscuit),
      piece('X', 'block', THINGS.blockA, TILE_SOUNDS.block),
      piece('(', 'beltLeft', beltLeft, TILE_SOUNDS.beltLeft),
      piece(')', 'beltRight', beltRight, TILE_SOUNDS.beltRight),
      piece('b', 'bed', bed, WORKSHOP_SOUNDS.bed, WIDE),
      piece('R', 'train', TRAIN_ICON, SOUNDS.trainTooted, {
        stands: true,
        body: { left: 1, right: 1, up: 1 },
      }),
    ],
  },
  {
    name: 'weather',
    pieces: [
      piece('<', 'windLeft', windLeft, TILE_SOUNDS.windLeft),
      piece('>', 'windRight', windRight, TILE_SOUNDS.windRight),
      piece('^', 'updraft', updraft, TILE_SOUNDS.updraft),
      piece('%', 'fog', fog, TILE_SOUNDS.fog),
    ],
  },
  {
    name: 'treasures',
    pieces: [
      piece('*', 'star', THINGS.star, SOUNDS.starFound),
      piece('f', 'feather', FIND_ART.feather, TILE_SOUNDS.feather, { isStrewn: true }),
      piece('m', 'moon', FIND_ART.moon, SOUNDS.moonFound),
      piece('h', 'heart', THINGS.heart, SOUNDS.heartFound),
      piece('+', 'bubble', THINGS.refill, SOUNDS.bubblePopped),
      piece('K', 'key', THINGS.key, SOUNDS.keyAppeared),
      piece('z', 'friend', FIND_ART.friend, SOUNDS.friendWoken, STANDS),
      piece('?', 'sign', THINGS.sign, WORKSHOP_SOUNDS.sign, STANDS_TALL),
    ],
  },
  {
    name: 'gates',
    pieces: [
      piece('G', 'sunGate', sunGate, TILE_SOUNDS.sunGate),
      piece('o', 'hook', hook, SOUNDS.cloudHooked, WIDE),
      piece('H', 'moonGate', moonGate, TILE_SOUNDS.moonGate),
      piece('F', 'fightGate', fightGate, TILE_SOUNDS.fightGate),
    ],
  },
  {
    name: 'nightmares',
    pieces: [
      piece('t', 'terror', NIGHTMARE_ICONS.terror, SOUNDS.terrorCrouched, STANDS),
      piece('T', 'bigTerror', NIGHTMARE_ICONS.bigTerror, SOUNDS.terrorLunged, STANDS),
      piece('d', 'drone', NIGHTMARE_ICONS.drone, SOUNDS.droneWoundUp),
      piece('g', 'guard', NIGHTMARE_ICONS.guard, SOUNDS.guardBlocked, STANDS),
      piece('e', 'gobbler', NIGHTMARE_ICONS.gobbler, SOUNDS.cloudEaten),
      piece('n', 'tiptoe', NIGHTMARE_ICONS.tiptoe, SOUNDS.bucketClanged, STANDS),
      piece('x', 'thorns', thorns, TILE_SOUNDS.thorns),
      piece('W', 'lunafur', MASK_ICON, SOUNDS.bossRoared, { body: { left: 1, right: 1, up: 1 } }),
    ],
  },
  {
    name: 'woods',
    pieces: [
      piece('L', 'moonflower', WOODS_STILLS.moonflower, SOUNDS.flowerOpened),
      piece('_', 'shadow', WOODS_STILLS.shadow, SOUNDS.shadowMelted),
      piece('l', 'moth', WOODS_STILLS.moth, SOUNDS.mothWoken),
      piece('N', 'owl', WOODS_STILLS.owl, ANSWERS.cuckoo.sound),
      piece('$', 'bear', WOODS_STILLS.bear, SOUNDS.bearHugged, { body: { left: 2, right: 1, up: 1 } }),
    ],
  },
  {
    name: 'clockwork',
    pieces: [
      piece('V', 'tick', CLOCKWORK_STILLS.tickBlock, TILE_SOUNDS.tick),
      piece('v', 'tock', CLOCKWORK_STILLS.tockBlock, TILE_SOUNDS.tock),
      piece('U', 'hourglass', CLOCKWORK_STILLS.hourglass, SOUNDS.turnedOver),
      piece('&', 'greatBell', CLOCKWORK_STILLS.greatBell, SOUNDS.cuckooCalled, WIDE),
    ],
  },
  {
    name: 'forTwo',
    pieces: [
      piece('!', 'bell', FAIR.bell, SOUNDS.bellRang, { isPadded: true }),
      piece('S', 'seeSaw', HINT_PICTURES['see-saw'], SOUNDS.flung, {
        stands: true,
        body: { left: 2, right: 2 },
      }),
      piece('@', 'hoop', FAIR.hoop, SOUNDS.ballCaught),
      piece('p', 'pjHook', FAIR.hooks[0], SOUNDS.ballBatted, { ...WIDE, isPadded: true }),
      piece('q', 'sisterHook', FAIR.hooks[1], SOUNDS.joined, { ...WIDE, isPadded: true }),
    ],
  },
];

/** Every room has these already, so they are moved and never painted. */
const FIXTURES = [
  piece('C', 'lamp', THINGS.lamp, SOUNDS.checkpoint, { stands: true, body: { left: 1, up: 1 } }),
  piece('E', 'wayOut', THINGS.doorCastles, SOUNDS.doorAsked, {
    stands: true,
    body: { left: 1, right: 1, up: 2 },
  }),
];

/** The symbols of the game that are not in the palette, and why. */
export const LEFT_OUT: Record<string, string> = {
  '.': 'The rubber paints air.',
  C: 'Every page comes with its one lamp.',
  E: 'Every room comes with its one way out.',
  A: 'The way to the Dream Maker belongs in the hub.',
};

export const PIECES: readonly Piece[] = [...GROUPS.flatMap(({ pieces }) => pieces), ...FIXTURES];

const BY_SYMBOL = new Map(PIECES.map((each) => [each.symbol, each]));

export const pieceFor = (symbol: string | undefined): Piece | undefined => BY_SYMBOL.get(symbol ?? '');
