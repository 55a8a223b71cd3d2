import type { Point } from '../../../../sim/game.ts';
import type { BasketEvent } from '../../rules/events.ts';
import type { Flier } from './state.ts';

export type Boon = 'magnet' | 'wide';

/** What happens at a stop and never in a classic round. */
export type StopEvent =
  | { type: 'setOut'; flier: Flier }
  | { type: 'treatTaken'; seat: number; flier: Flier; isWanted: boolean }
  | { type: 'treatMissed'; flier: Flier }
  | { type: 'boonBegan'; boon: Boon }
  | { type: 'boonEnded'; boon: Boon }
  | { type: 'showerBegan' }
  | { type: 'counted'; count: number; at: Point }
  | { type: 'spellBegan'; spell: number }
  | { type: 'trailBroken'; trail: number }
  | { type: 'eggLost'; seat: number }
  | { type: 'starWon'; stars: number }
  | { type: 'stopEnded'; stars: number };

export type AdventureEvent = BasketEvent | StopEvent;

const OWN: Record<StopEvent['type'], true> = {
  setOut: true,
  treatTaken: true,
  treatMissed: true,
  boonBegan: true,
  boonEnded: true,
  showerBegan: true,
  counted: true,
  spellBegan: true,
  trailBroken: true,
  eggLost: true,
  starWon: true,
  stopEnded: true,
};

export const isClassic = (event: AdventureEvent): event is BasketEvent => !(event.type in OWN);
