import type { Seat } from '../../../../sim/game.ts';
import type { SignHint } from '../room/room.ts';
import { TILE } from '../tuning.ts';

/** What the screen should explain now. */
export type Hint =
  | SignHint
  | 'locked'
  | 'two'
  | 'stars'
  | 'key-first'
  | 'lunafur-first'
  | 'gate'
  | 'climb'
  | 'dodge'
  | 'paw'
  | 'sweep'
  | 'mask'
  | 'assists'
  | 'follow'
  | 'together';

/** How kindly the dream treats one player. It is chosen at the start, and never changes. */
export interface Care {
  /** His share of the full running speed. */
  pace: number;
  /** Without hearts, whatever would hurt only bumps. */
  hasHearts: boolean;
  /** A firefly shows the way, and helps with whatever bars it. */
  hasFirefly: boolean;
  /** A fall ends in a bubble, and not at the checkpoint. */
  hasBubble: boolean;
  /** A held button goes on jumping, making clouds or swinging. */
  repeatsHeld: boolean;
  makesCloudsInFog: boolean;
  /** No later cloud pushes one of his off its hook. */
  pinsClouds: boolean;
  /** His pillow knocks flat a nightmare that hides from it. */
  topplesShields: boolean;
  /** A lamp lights as he enters its section, and a door picks a lamp without asking. */
  findsLamps: boolean;
  /** How Lunafur fights, looks and sounds. */
  lunafur: 'fierce' | 'drowsy';
  /** How long her landed paw lies there to be hit. */
  pawSeconds: number;
  /** Her open mask waits for him. He swings as he reaches it, and at a paw that he has stood by. */
  isMaskPatient: boolean;
  /** A chaser waits this far behind him. */
  chaseGap: number;
  /** What is said in place of a hint that would be false or too hard. A sign with nothing to say is gone. */
  hints: Partial<Record<Hint, SignHint | null>>;
}

const ORDINARY: Care = {
  pace: 1,
  hasHearts: true,
  hasFirefly: false,
  hasBubble: false,
  repeatsHeld: false,
  makesCloudsInFog: false,
  pinsClouds: false,
  topplesShields: false,
  findsLamps: false,
  lunafur: 'fierce',
  pawSeconds: 2.4,
  isMaskPatient: false,
  chaseGap: 0,
  hints: {},
};

const GENTLE: Care = {
  pace: 0.8,
  hasHearts: false,
  hasFirefly: true,
  hasBubble: true,
  repeatsHeld: true,
  makesCloudsInFog: true,
  pinsClouds: true,
  topplesShields: true,
  findsLamps: true,
  lunafur: 'drowsy',
  pawSeconds: 5.5,
  isMaskPatient: true,
  chaseGap: 2.5 * TILE,
  hints: {
    chain: 'jump',
    sweep: 'jump',
    dodge: null,
    hooks: 'hook',
    refuge: 'swing',
    bat: 'swing',
    guard: 'swing',
    tiptoe: 'swing',
    fog: null,
    oldest: null,
    refill: null,
    ride: null,
    assists: null,
  },
};

export function careFor(seat?: Seat): Care {
  return seat?.isGentle ? GENTLE : ORDINARY;
}

export function hintWith<Plain extends Hint>({ hints }: Care, hint: Plain): Plain | SignHint | null {
  const other = hints[hint];
  return other === undefined ? hint : other;
}
