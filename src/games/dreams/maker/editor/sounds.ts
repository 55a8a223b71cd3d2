import { CLAP, HAND_DRUM, WOOD_BLOCK } from '../../../../runtime/audio/drums.ts';
import type { Effect } from '../../../../runtime/audio/effect.ts';
import {
  CELESTA,
  CLAVINET,
  ELECTRIC_PIANO,
  MARIMBA,
  MUSIC_BOX,
  PLUCKED_STRING,
  SOFT_BRASS,
  WOODEN_FLUTE,
} from '../../../../runtime/audio/instruments.ts';
import { loose, phrase, together } from '../../../../runtime/audio/phrase.ts';
import { nth } from '../../../../sim/lists.ts';
import { air, PILLOW, slide } from '../../audio/instruments.ts';
import type { Cell } from '../plan/plan.ts';

const breath = (from: number, to: number) => phrase(air(from, to, 0.16), 0.2, 0.1, 'X');
const blown = (from: number, to: number, notes: string) =>
  together(breath(from, to), phrase(WOODEN_FLUTE, 0.24, 0.07, notes));

/** For pieces whose sound in the game is too long, or too quiet, to paint with. */
export const TILE_SOUNDS = {
  ground: together(phrase(PILLOW, 0.2, 0.08, 'C3'), phrase(MARIMBA, 0.26, 0.08, 'C5')),
  shelf: phrase(PLUCKED_STRING, 0.42, 0.12, 'C5'),
  thorns: phrase(CLAVINET, 0.28, 0.05, 'C4 C5'),
  biscuit: together(phrase(CLAP, 0.3, 0.04, 'X x'), phrase(WOOD_BLOCK, 0.36, 0.06, 'C5')),
  block: phrase(WOOD_BLOCK, 0.5, 0.05, 'C4 C5'),
  tick: phrase(WOOD_BLOCK, 0.5, 0.05, 'C6'),
  tock: phrase(WOOD_BLOCK, 0.56, 0.05, 'C5'),
  mattress: phrase(slide(-12, 0.12), 0.32, 0.16, 'C5'),
  beltLeft: phrase(HAND_DRUM, 0.33, 0.05, 'G4 C4'),
  beltRight: phrase(HAND_DRUM, 0.33, 0.05, 'C4 G4'),
  fog: blown(700, 300, 'C4 -'),
  windLeft: blown(2400, 700, 'G5 C5'),
  windRight: blown(700, 2400, 'C5 G5'),
  updraft: blown(500, 3600, 'C5 C6'),
  sunGate: phrase(ELECTRIC_PIANO, 0.24, 0.12, 'C5+G5'),
  moonGate: phrase(CELESTA, 0.2, 0.12, 'G4+C5'),
  fightGate: phrase(SOFT_BRASS, 0.24, 0.12, 'C4+G4'),
  feather: phrase(MUSIC_BOX, 0.27, 0.08, 'C6'),
};

export const WORKSHOP_SOUNDS = {
  rubbed: loose(together(breath(2600, 900), phrase(slide(7, 0.06), 0.28, 0.07, 'E5'))),
  lifted: phrase(slide(-7, 0.07), 0.35, 0.09, 'G5'),
  shifted: loose(phrase(WOOD_BLOCK, 0.46, 0.04, 'G5')),
  refused: phrase(MARIMBA, 0.3, 0.1, 'E4 C4'),
  undone: phrase(slide(9, 0.12), 0.3, 0.14, 'C5'),
  redone: phrase(slide(-9, 0.12), 0.3, 0.14, 'A5'),
  grew: together(breath(500, 3000), phrase(CELESTA, 0.19, 0.07, 'C5 E5 G5 C6')),
  shrank: together(breath(3000, 500), phrase(CELESTA, 0.19, 0.07, 'C6 G5 E5 C5')),
  bed: phrase(WOODEN_FLUTE, 0.28, 0.11, 'E5 C5 E5'),
  sign: phrase(WOOD_BLOCK, 0.5, 0.09, 'G4 G4'),
};

/** Semitones from C to the notes that suit every tune. */
const SCALE = [0, 2, 4, 7, 9, 7, 4, 2] as const;

/** A stroke plays a scale, up and down again. */
export function pitchedFor({ column, row }: Cell, { notes, wobble }: Effect): Effect {
  const shift = nth(SCALE, column + row);
  return { notes: notes.map((note) => ({ ...note, pitch: note.pitch + shift })), wobble };
}
