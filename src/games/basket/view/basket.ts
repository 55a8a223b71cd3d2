import type { Painter } from '../../../runtime/canvas/painter.ts';
import { wobble } from '../../../runtime/canvas/wobble.ts';
import { TICK_SECONDS } from '../../../sim/game.ts';
import { ease, FULL_CIRCLE } from '../../../sim/math.ts';
import { BUILD, FACES } from '../art/basket/index.ts';
import { EFFECTS } from '../art/effects/index.ts';
import { PAIR_PICTURES } from '../art/together/index.ts';
import { wearsPlaster } from '../rules/poison.ts';
import { isBump, lastReaction, type Character } from './character.ts';
import { HEAP_PLACES, heapOf } from './heap.ts';
import { xOf, type Moment } from './moment.ts';

/** Field units from one footfall to the next. */
const STRIDE = 75;
/** High enough for its eyes to clear the other's rim. */
const TIPTOE = 46;

/** Its shadow, feet, handle and hat: what falling things pass in front of. */
export function drawBasketBack(painter: Painter, moment: Moment, character: Character): void {
  const { state } = moment;
  const { lean, outfit } = character;
  const basketX = xOf(character.basket, moment);
  painter.sprite(EFFECTS.shadow, basketX, state.field.groundY, { scaleX: character.girth, scaleY: 1 });
  for (const side of BUILD.feet) {
    const swing = (basketX / STRIDE + Number(side > 0)) * Math.PI;
    const x = basketX + side * character.girth + Math.cos(swing) * 9 * lean;
    const lift = Math.max(Math.sin(swing), 0) * 8 * Math.abs(lean);
    painter.sprite(outfit.foot, x, footY(moment, character) - lift);
  }

  inPosture(painter, moment, character, () => {
    // The hat is loose: it trails behind a dash and hops at a knock.
    const hop = Math.abs(squashOf(moment, character)) * 45;
    const { handle, hat } = outfit;
    painter.sprite(handle, 0, 0);
    if (hat) painter.sprite(hat.picture, hat.x - lean * 5, hat.y - hop, { angle: hat.angle - lean * 0.3 });
  });
}

/** Its treats, body and face. */
export function drawBasketFront(painter: Painter, moment: Moment, character: Character): void {
  const { basket, outfit, gaze, lean, mood } = character;
  const pile = moment.state.caught.length > 0 ? heapOf(moment, basket) : character.pile;
  inPosture(painter, moment, character, () => {
    const jostle = squashOf(moment, character) * 40;
    for (let index = pile.length - 1; index >= 0; index--) {
      const place = HEAP_PLACES[index];
      const treat = pile[index];
      if (!place || !treat) continue;
      painter.sprite(treat, place.x, place.y + jostle, {
        size: BUILD.pileSize,
        angle: place.angle - lean * 0.25,
      });
    }
    const { body, frill, mark } = outfit;
    painter.sprite(body, 0, 0);
    if (frill) painter.sprite(frill, 0, 0);
    if (mark) painter.sprite(mark.picture, mark.x, mark.y, { angle: mark.angle });
    if (mark && wearsPlaster(moment.state, basket)) painter.sprite(PAIR_PICTURES.plaster, -mark.x * 0.8, 26);
    painter.sprite(FACES[mood].eyes, gaze.x * 6, BUILD.eyesY + gaze.y * 4);
    painter.sprite(FACES[mood].mouth, gaze.x * 4, BUILD.mouthY + gaze.y * 2);

    if (mood !== 'dizzy') return;
    for (let star = 0; star < 3; star++) {
      const angle = (star / 3) * FULL_CIRCLE + (moment.isMotionReduced ? 0 : moment.time * 3);
      painter.sprite(EFFECTS.spark, Math.cos(angle) * 52, -34 + Math.sin(angle) * 12);
    }
  });
}

function footY({ state }: Moment, { tiptoe }: Character): number {
  return state.field.rimY + BUILD.footY - ease(tiptoe, 0, 1) * TIPTOE;
}

function squashOf({ time }: Moment, { recent }: Character): number {
  const { reaction, at } = lastReaction(recent);
  return reaction.squash * wobble(time - at);
}

/** Draws with the origin at the middle of the rim, leaning and squashing about the feet. */
function inPosture(painter: Painter, moment: Moment, character: Character, draw: () => void): void {
  const { context } = painter;
  const { time, isMotionReduced } = moment;
  const { basket, recent } = character;
  const basketX = xOf(basket, moment);
  const breath = isMotionReduced ? 0 : Math.sin(time * 3) * 0.015;
  const squash = squashOf(moment, character) + breath;
  const trot = Math.abs(Math.sin((basketX / STRIDE) * Math.PI) * character.lean) * 3;

  const dizziness = isMotionReduced ? 0 : Math.min(basket.dizzy * TICK_SECONDS * 2, 1);
  const reel = Math.sin(time * 9) * dizziness;
  const rock = isMotionReduced ? 0 : wobble(recent.since(time, isBump)) * (basket.seat - 0.5);

  context.save();
  context.translate(basketX + reel * 8, footY(moment, character) - trot);
  context.rotate(character.lean * 0.16 + reel * 0.3 + rock * 0.5);
  context.scale((1 + squash) * character.girth, 1 - squash);
  context.translate(0, -BUILD.footY);
  draw();
  context.restore();
}
