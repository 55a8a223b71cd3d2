import { createRecentEvents, type RecentEvents } from '../../../runtime/canvas/recent-events.ts';
import { TICK_SECONDS } from '../../../sim/game.ts';
import { approach, clamp, lerp } from '../../../sim/math.ts';
import type { Mood, Outfit } from '../art/basket/index.ts';
import { pictureOf } from '../art/index.ts';
import type { LandArt } from '../art/types.ts';
import type { BasketEvent } from '../rules/events.ts';
import type { Basket, BasketState, Thing } from '../rules/state.ts';
import { BASKET_HALF_WIDTH, DIZZY_SECONDS, TOP_SPEED } from '../rules/tuning.ts';

/** The basket as an actor: how it holds itself, and what it is feeling. None of it affects the game. */
export interface Character {
  basket: Basket;
  outfit: Outfit;
  /** What has happened to it, and to everybody. */
  recent: RecentEvents<BasketEvent>;
  /** From 0 to 1. It goes up on tiptoe behind the other basket, so that neither is ever hidden. */
  tiptoe: number;
  /** How many times its usual width it is. */
  girth: number;
  /** From -1 to 1, trailing the basket's speed. */
  lean: number;
  /** Where its eyes point, each from -1 to 1. */
  gaze: { x: number; y: number };
  mood: Mood;
  /** The treats last caught, newest first. */
  pile: string[];
  /** When it last moved, on the view's clock. */
  movedAt: number;
}

/** It minds things that are this near the rim. */
const NOTICE_HEIGHT = 190;
/** How long two look at each other after a bump. */
const LOOK_SECONDS = 0.6;

/** The face that it pulls, for how long, and how hard it is squashed. Below 0 it stretches. */
interface Reaction {
  mood: Mood;
  seconds: number;
  squash: number;
}

const GREETING: Reaction = { mood: 'grinning', seconds: 0.6, squash: 0.25 };
const WINCE: Reaction = { mood: 'wincing', seconds: 0.8, squash: 0.3 };
const REACTIONS: Partial<Record<BasketEvent['type'], Reaction>> = {
  treatCaught: { mood: 'grinning', seconds: 0.22, squash: 0.13 },
  poisonCaught: WINCE,
  powerCaught: { mood: 'starry', seconds: 1, squash: -0.22 },
  streakMilestone: { mood: 'starry', seconds: 0.5, squash: -0.18 },
  dizzied: { mood: 'dizzy', seconds: DIZZY_SECONDS, squash: 0.3 },
  basketFull: { mood: 'starry', seconds: 2, squash: -0.3 },
  treatEaten: { mood: 'grinning', seconds: 0.4, squash: 0.05 },
  guestsThanked: { mood: 'starry', seconds: 3, squash: -0.3 },
  poisonBounced: { mood: 'grinning', seconds: 0.25, squash: 0.08 },
  bumped: { mood: 'eager', seconds: LOOK_SECONDS, squash: -0.2 },
  giantCaught: { mood: 'starry', seconds: 1.2, squash: 0.35 },
};

export const isHit = ({ type }: BasketEvent) => type === 'poisonCaught';
export const isBump = ({ type }: BasketEvent) => type === 'bumped';

export function createCharacter(basket: Basket, outfit: Outfit): Character {
  const recent = createRecentEvents<BasketEvent>();
  return {
    basket,
    outfit,
    recent,
    tiptoe: 0,
    girth: 1,
    lean: 0,
    gaze: { x: 0, y: 0 },
    mood: 'calm',
    pile: [],
    movedAt: 0,
  };
}

export function lastReaction(recent: RecentEvents<BasketEvent>): { reaction: Reaction; at: number } {
  const past = recent.latest(({ type }) => type in REACTIONS);
  return { reaction: (past && REACTIONS[past.event.type]) ?? GREETING, at: past?.at ?? 0 };
}

/** Takes in those of a tick's events that concern it. */
export function notice(
  character: Character,
  events: readonly BasketEvent[],
  art: LandArt,
  now: number,
): void {
  if (events.length === 0) return;
  const own = events.filter((event) => !('seat' in event) || event.seat === character.basket.seat);
  character.recent.note(own, now);
  for (const event of own) {
    if (event.type === 'treatCaught')
      character.pile = [pictureOf(art, event.thing), ...character.pile.slice(0, 2)];
  }
}

/** Nothing that happens while it smarts from a hit changes its face. */
function reactingMood(recent: RecentEvents<BasketEvent>, now: number): Mood | undefined {
  const hit = recent.latest(isHit);
  const last = lastReaction(recent);
  const { reaction, at } = hit && last.at < hit.at + WINCE.seconds ? { reaction: WINCE, at: hit.at } : last;
  return now < at + reaction.seconds ? reaction.mood : undefined;
}

export function animate(character: Character, state: BasketState, now: number): void {
  const { field } = state;
  const { basket, recent } = character;
  const watched = mostPressing(state, basket);
  const friend = state.baskets[1 - basket.seat];
  const isGreeting = friend && recent.since(now, isBump) < LOOK_SECONDS;
  const sight = isGreeting ? { x: basket.x + Math.sign(friend.x - basket.x) * 140, y: field.rimY } : watched;
  const isBehind =
    friend && friend.seat < basket.seat && Math.abs(friend.x - basket.x) < BASKET_HALF_WIDTH * 1.2;
  const ease = 14 * TICK_SECONDS;
  character.lean = lerp(character.lean, state.lives > 0 ? basket.velocity / TOP_SPEED : 0, ease);
  character.gaze.x = lerp(character.gaze.x, sight ? clamp((sight.x - basket.x) / 140, -1, 1) : 0, ease);
  character.gaze.y = lerp(character.gaze.y, sight ? clamp((sight.y - field.rimY) / 120, -1, 0) : 0, ease);
  character.tiptoe = approach(character.tiptoe, isBehind ? 1 : 0, 7 * TICK_SECONDS);
  character.mood =
    basket.dizzy > 0 ? 'dizzy' : (reactingMood(recent, now) ?? moodOf(state, basket, watched, now));
  if (Math.abs(basket.velocity) > 1) character.movedAt = now;
}

/** The thing nearest the basket's mouth, of those that are in sight and still above it. */
function mostPressing({ things, field, lives }: BasketState, basket: Basket): Thing | undefined {
  const distance = ({ x, y }: Thing) => Math.abs(x - basket.x) + field.rimY - y;
  let nearest: Thing | undefined;
  for (const thing of things) {
    const isInSight = lives > 0 && thing.y > 0 && thing.y < field.rimY;
    if (isInSight && (!nearest || distance(thing) < distance(nearest))) nearest = thing;
  }
  return nearest;
}

function moodOf(state: BasketState, basket: Basket, watched: Thing | undefined, now: number): Mood {
  if (state.lives === 0) return 'dizzy';
  const isOverhead =
    watched &&
    state.field.rimY - watched.y < NOTICE_HEIGHT &&
    Math.abs(watched.x - basket.x) < BASKET_HALF_WIDTH * 1.5;
  if (isOverhead) return watched.kind === 'poison' && state.timers.immunity === 0 ? 'worried' : 'eager';
  return (now + basket.seat) % 3.1 < 0.13 ? 'blinking' : 'calm';
}
