import { TICK_SECONDS } from '../../../sim/game.ts';
import { clamp, lerp } from '../../../sim/math.ts';
import type { Mood } from '../art/basket/index.ts';
import { pictureOf } from '../art/index.ts';
import type { LandArt } from '../art/types.ts';
import type { BasketEvent } from '../rules/events.ts';
import type { BasketState, Thing } from '../rules/state.ts';
import { BASKET_HALF_WIDTH, TOP_SPEED } from '../rules/tuning.ts';

/** The basket as an actor: how it holds itself, and what it is feeling. None of it affects the game. */
export interface Character {
  /** From -1 to 1, trailing the basket's speed. */
  lean: number;
  /** Where its eyes point, each from -1 to 1. */
  gaze: { x: number; y: number };
  mood: Mood;
  /** The last thing that it felt, which holds its face for a while. */
  reaction: { mood: Mood; until: number };
  /** The last knock, which it wobbles from. */
  squash: { at: number; strength: number };
  hitAt: number;
  /** The treats last caught, newest first. */
  pile: string[];
}

/** It minds things that are this near the rim. */
const NOTICE_HEIGHT = 190;

export function createCharacter(): Character {
  return {
    lean: 0,
    gaze: { x: 0, y: 0 },
    mood: 'calm',
    reaction: { mood: 'grinning', until: 0.6 },
    squash: { at: 0, strength: 0.25 },
    hitAt: -Infinity,
    pile: [],
  };
}

export function react(character: Character, event: BasketEvent, art: LandArt, now: number): void {
  function feel(mood: Mood, seconds: number, strength: number): void {
    character.squash = { at: now, strength };
    const isSmarting = character.reaction.mood === 'wincing' && now < character.reaction.until;
    if (!isSmarting || mood === 'wincing') character.reaction = { mood, until: now + seconds };
  }

  if (event.type === 'treatCaught') {
    feel('grinning', 0.22, 0.13);
    character.pile = [pictureOf(art, event.thing), ...character.pile.slice(0, 2)];
  } else if (event.type === 'poisonCaught') {
    feel('wincing', 0.8, 0.3);
    character.hitAt = now;
  } else if (event.type === 'powerCaught') feel('starry', 1, -0.22);
  else if (event.type === 'streakMilestone') feel('starry', 0.5, -0.18);
  else if (event.type === 'poisonBounced') feel('grinning', 0.25, 0.08);
}

export function animate(character: Character, state: BasketState, now: number): void {
  const { basket, field } = state;
  const watched = mostPressing(state);
  const ease = 14 * TICK_SECONDS;
  character.lean = lerp(character.lean, state.lives > 0 ? basket.velocity / TOP_SPEED : 0, ease);
  character.gaze.x = lerp(character.gaze.x, watched ? clamp((watched.x - basket.x) / 140, -1, 1) : 0, ease);
  character.gaze.y = lerp(character.gaze.y, watched ? clamp((watched.y - field.rimY) / 120, -1, 0) : 0, ease);
  character.mood = moodOf(character, state, watched, now);
}

/** The thing nearest the basket's mouth, of those that are in sight and still above it. */
function mostPressing({ things, basket, field, lives }: BasketState): Thing | undefined {
  const distance = ({ x, y }: Thing) => Math.abs(x - basket.x) + field.rimY - y;
  let nearest: Thing | undefined;
  for (const thing of things) {
    const isInSight = lives > 0 && thing.y > 0 && thing.y < field.rimY;
    if (isInSight && (!nearest || distance(thing) < distance(nearest))) nearest = thing;
  }
  return nearest;
}

function moodOf({ reaction }: Character, state: BasketState, watched: Thing | undefined, now: number): Mood {
  if (now < reaction.until) return reaction.mood;
  if (state.lives === 0) return 'dizzy';
  const isOverhead =
    watched &&
    state.field.rimY - watched.y < NOTICE_HEIGHT &&
    Math.abs(watched.x - state.basket.x) < BASKET_HALF_WIDTH * 1.5;
  if (isOverhead) return watched.kind === 'poison' && state.timers.immunity === 0 ? 'worried' : 'eager';
  return now % 3.1 < 0.13 ? 'blinking' : 'calm';
}
