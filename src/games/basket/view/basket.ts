import type { Painter } from '../../../runtime/canvas/painter.ts';
import { wobble } from '../../../runtime/canvas/wobble.ts';
import { TICK_SECONDS } from '../../../sim/game.ts';
import { FULL_CIRCLE } from '../../../sim/math.ts';
import { BASKET_PARTS, BUILD, FACES } from '../art/basket/index.ts';
import { EFFECTS } from '../art/effects/index.ts';
import { lastReaction, type Character } from './character.ts';
import { HEAP_PLACES, heapOf } from './heap.ts';
import type { Moment } from './moment.ts';

/** Field units from one footfall to the next. */
const STRIDE = 75;

/** Its shadow, feet, handle and hat: what falling things pass in front of. */
export function drawBasketBack(painter: Painter, moment: Moment, character: Character, hat: string): void {
  const { state, basketX } = moment;
  const { lean } = character;
  painter.sprite(EFFECTS.shadow, basketX, state.field.groundY);
  for (const side of BUILD.feet) {
    const swing = (basketX / STRIDE + Number(side > 0)) * Math.PI;
    const x = basketX + side + Math.cos(swing) * 9 * lean;
    const lift = Math.max(Math.sin(swing), 0) * 8 * Math.abs(lean);
    painter.sprite(BASKET_PARTS.foot, x, state.field.rimY + BUILD.footY - lift);
  }

  inPosture(painter, moment, character, () => {
    // The hat is loose: it trails behind a dash and hops at a knock.
    const hop = Math.abs(squashOf(moment)) * 45;
    painter.sprite(BASKET_PARTS.handle, 0, 0);
    painter.sprite(hat, BUILD.hat.x - lean * 5, BUILD.hat.y - hop, { angle: BUILD.hat.angle - lean * 0.3 });
  });
}

/** Its treats, body and face. */
export function drawBasketFront(painter: Painter, moment: Moment, character: Character): void {
  const { gaze, lean, mood } = character;
  const pile = moment.state.caught.length > 0 ? heapOf(moment) : character.pile;
  inPosture(painter, moment, character, () => {
    const jostle = squashOf(moment) * 40;
    for (let index = pile.length - 1; index >= 0; index--) {
      const place = HEAP_PLACES[index];
      const treat = pile[index];
      if (!place || !treat) continue;
      painter.sprite(treat, place.x, place.y + jostle, {
        size: BUILD.pileSize,
        angle: place.angle - lean * 0.25,
      });
    }
    painter.sprite(BASKET_PARTS.body, 0, 0);
    painter.sprite(FACES[mood].eyes, gaze.x * 6, BUILD.eyesY + gaze.y * 4);
    painter.sprite(FACES[mood].mouth, gaze.x * 4, BUILD.mouthY + gaze.y * 2);

    if (mood !== 'dizzy') return;
    for (let star = 0; star < 3; star++) {
      const angle = (star / 3) * FULL_CIRCLE + (moment.isMotionReduced ? 0 : moment.time * 3);
      painter.sprite(EFFECTS.spark, Math.cos(angle) * 52, -34 + Math.sin(angle) * 12);
    }
  });
}

function squashOf({ time, recent }: Moment): number {
  const { reaction, at } = lastReaction(recent);
  return reaction.squash * wobble(time - at);
}

/** Draws with the origin at the middle of the rim, leaning and squashing about the feet. */
function inPosture(painter: Painter, moment: Moment, character: Character, draw: () => void): void {
  const { context } = painter;
  const { state, basketX, time, isMotionReduced } = moment;
  const breath = isMotionReduced ? 0 : Math.sin(time * 3) * 0.015;
  const squash = squashOf(moment) + breath;
  const trot = Math.abs(Math.sin((basketX / STRIDE) * Math.PI) * character.lean) * 3;

  const dizziness = isMotionReduced ? 0 : Math.min(state.basket.dizzy * TICK_SECONDS * 2, 1);
  const reel = Math.sin(time * 9) * dizziness;

  context.save();
  context.translate(basketX + reel * 8, state.field.rimY + BUILD.footY - trot);
  context.rotate(character.lean * 0.16 + reel * 0.3);
  context.scale(1 + squash, 1 - squash);
  context.translate(0, -BUILD.footY);
  draw();
  context.restore();
}
