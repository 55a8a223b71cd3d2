import type { Effect } from '../../../runtime/audio/effect.ts';
import { CELESTA, MARIMBA, MUSIC_BOX, WOODEN_FLUTE } from '../../../runtime/audio/instruments.ts';
import { loose, phrase, together } from '../../../runtime/audio/phrase.ts';
import { BOING, FANFARE, POWER_DOWN, SHIMMER } from '../audio/effects.ts';
import { soundFor as classicSoundFor } from '../audio/index.ts';
import type { Land } from '../lands.ts';
import { isClassic, type AdventureEvent } from './rules/events.ts';
import type { Goal } from './rules/script.ts';

// These play over every land's tune, so they keep to D, G and A.
const DONE = phrase(CELESTA, 0.24, 0.07, 'A5 D6 A6 -');
const GLOW = loose(phrase(CELESTA, 0.26, 0.1, 'A5 -'), 1);
const CHEEP = phrase(WOODEN_FLUTE, 0.26, 0.06, 'D6 A6 . D6 A6 -');
const ORDER_BELL = phrase(MUSIC_BOX, 0.24, 0.12, 'D6+A6 . D6+A6 -');
const SNAP = phrase(MARIMBA, 0.3, 0.08, 'A4 D4 -');
const SHOWER = phrase(MUSIC_BOX, 0.18, 0.06, 'A6 G6 D6 A5 G6 D6 A5 G5 D5');
const STAR = together(
  phrase(MARIMBA, 0.22, 0.09, 'D5 G5 A5 D6 -'),
  phrase(MUSIC_BOX, 0.14, 0.09, '. . . D6+A6 - -'),
);
const ONCE_MORE = phrase(MARIMBA, 0.28, 0.13, 'A4 G4 D4 . D4 A4 -');

const COUNTED: Partial<Record<Goal['kind'], Effect>> = {
  orders: DONE,
  trails: DONE,
  eggs: CHEEP,
  spotlight: GLOW,
};

export function soundFor(event: AdventureEvent, land: Land, goal: Goal): Effect | null {
  // Running out of hearts is no game over here.
  if (isClassic(event)) return event.type === 'gameOver' ? null : classicSoundFor(event, land);
  switch (event.type) {
    case 'counted':
      return COUNTED[goal.kind] ?? null;
    case 'spellBegan':
      return goal.kind === 'orders' ? ORDER_BELL : null;
    case 'treatTaken':
      return goal.kind === 'only' && !event.isWanted ? SNAP : null;
    case 'trailBroken':
      return SNAP;
    case 'eggLost':
      return BOING;
    case 'boonBegan':
      return SHIMMER;
    case 'boonEnded':
      return POWER_DOWN;
    case 'showerBegan':
      return SHOWER;
    case 'starWon':
      return STAR;
    case 'stopEnded':
      return event.stars > 0 ? FANFARE : ONCE_MORE;
    default:
      return null;
  }
}
