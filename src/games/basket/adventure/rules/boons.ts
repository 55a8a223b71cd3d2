import { TICK_SECONDS, toTicks } from '../../../../sim/game.ts';
import { nth } from '../../../../sim/lists.ts';
import { approach, clamp } from '../../../../sim/math.ts';
import { nearestBasket } from '../../rules/basket.ts';
import type { Basket } from '../../rules/state.ts';
import type { AdventureEvent, Boon } from './events.ts';
import type { AdventureState, Flier } from './state.ts';

export const BOONS = ['magnet', 'wide'] as const;
export const BOON_SECONDS = 8;
/** A wide basket reaches this many times further for what it wants. Poison has no more room than before. */
export const WIDE = 1.7;
const MAGNET = { reach: 270, height: 280, speed: 620 };

export const SHOWER_STREAK = 12;
export const SHOWER = { look: 'sprinkle', seconds: 1.6, ticksApart: 8, speed: 620 };
const SHOWER_OFFSETS = [0, -44, 30, -18, 48] as const;

export const boonOf = ({ look }: Flier) => BOONS.find((boon) => boon === look);

export function beginBoon({ boons }: AdventureState, boon: Boon, events: AdventureEvent[]): void {
  boons[boon] = toTicks(BOON_SECONDS);
  events.push({ type: 'boonBegan', boon });
}

export function wearOffBoons({ boons }: AdventureState, events: AdventureEvent[]): void {
  for (const boon of BOONS)
    if (boons[boon] > 0 && --boons[boon] === 0) events.push({ type: 'boonEnded', boon });
}

export function reachOf({ boons }: AdventureState, { handling }: Basket): number {
  return handling.treatReach * (boons.wide > 0 ? WIDE : 1);
}

/** Draws a treat toward the nearest basket, once it is low enough. */
export function attract({ boons, baskets, field }: AdventureState, treat: Flier): void {
  if (boons.magnet === 0 || field.rimY - treat.y > MAGNET.height) return;
  const basket = nearestBasket(baskets, treat.x, (_, offset) => offset <= MAGNET.reach);
  if (basket) treat.pull += approach(treat.x, basket.x, MAGNET.speed * TICK_SECONDS) - treat.x;
}

export function rewardStreak({ boons, streak }: AdventureState, events: AdventureEvent[]): void {
  if (streak % SHOWER_STREAK !== 0) return;
  boons.shower = toTicks(SHOWER.seconds);
  events.push({ type: 'showerBegan' });
}

/** Where a shower lets treats fall in this tick: over each basket, so that it lures nobody into poison. */
export function showerPlaces({ boons, baskets, field }: AdventureState): number[] {
  if (boons.shower === 0 || --boons.shower % SHOWER.ticksApart > 0) return [];
  const offset = nth(SHOWER_OFFSETS, boons.shower / SHOWER.ticksApart);
  return baskets.map(({ x }) => clamp(x + offset, 20, field.width - 20));
}
