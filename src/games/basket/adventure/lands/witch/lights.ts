import { ink, line } from '../../../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../../../runtime/canvas/painter.ts';
import type { Point } from '../../../../../sim/game.ts';
import { entryY } from '../../../rules/field.ts';
import { xOf, type Moment } from '../../../view/moment.ts';
import { NIGHT } from './art/index.ts';
import { brightnessOf, LANTERN_HEIGHT, type Lamp } from './dark.ts';

const POOLS: Record<Lamp['kind'], string> = {
  lantern: NIGHT.lamplight,
  spell: NIGHT.coldlight,
  wisp: NIGHT.coldlight,
  firefly: NIGHT.lamplight,
  glare: NIGHT.glare,
};
/** The radius of a pool's picture. */
const POOL = 100;
/** Where a basket's lantern hangs, from the middle of its rim. */
const HOOK = { x: 74, y: -58 };

function drawPool(painter: Painter, picture: string, { x, y }: Point, reach: number, alpha: number): void {
  painter.sprite(picture, x, y, { size: reach / POOL, alpha, isUnsmoothed: true });
}

export function drawLamp(painter: Painter, moment: Moment, lamp: Lamp, seconds: number): void {
  const brightness = brightnessOf(lamp, seconds);
  // A lantern that has gone out still hangs there.
  if (brightness === 0 && lamp.kind !== 'lantern') return;
  const place = lamp.placeAt(seconds);
  const time = moment.isMotionReduced ? 0 : moment.time;
  if (lamp.kind === 'lantern') {
    const hook = { x: lamp.placeAt(0).x, y: entryY(moment.state.field) };
    const angle = Math.atan2(hook.x - place.x, place.y - hook.y);
    line(painter.context, hook, place);
    ink(painter.context, '#6a4f9c', 3);
    drawPool(painter, POOLS.lantern, place, lamp.reach, brightness);
    painter.sprite(brightness > 0.5 ? NIGHT.lantern : NIGHT.lanternOut, place.x, place.y, { angle });
    return;
  }
  if (lamp.kind === 'firefly') {
    // It goes with a treat, which may have been caught.
    if (place.y < moment.state.field.rimY) drawPool(painter, POOLS.firefly, place, lamp.reach, brightness);
    const turn = time * 5 + lamp.at * 9;
    painter.sprite(NIGHT.firefly, place.x + Math.cos(turn) * 46, place.y - 20 + Math.sin(turn) * 30, {
      alpha: brightness,
    });
    return;
  }
  drawPool(painter, POOLS[lamp.kind], place, lamp.reach, brightness);
  if (lamp.kind !== 'wisp') return;
  const flicker = Math.sin(time * 7) * 0.05;
  const lean = (place.x - lamp.placeAt(seconds + 0.3).x) / 300;
  const pose = { scaleX: 1 + flicker, scaleY: 1 - flicker, angle: lean, alpha: brightness };
  painter.sprite(NIGHT.wisp, place.x, place.y - 14 + Math.sin(time * 3) * 6, pose);
}

/** Each basket's pool of light, and the lantern on a crook that it comes from. */
export function drawBasketLights(painter: Painter, moment: Moment, reach: number, alpha: number): void {
  const { context } = painter;
  const { rimY } = moment.state.field;
  for (const { basket } of moment.characters)
    drawPool(painter, NIGHT.lamplight, { x: xOf(basket, moment), y: rimY - LANTERN_HEIGHT }, reach, alpha);
  for (const { basket, lean, girth } of moment.characters) {
    const side = basket.seat === 0 ? -1 : 1;
    const foot = xOf(basket, moment) + side * 44 * girth;
    const hook = { x: foot + side * (HOOK.x - 44) + lean * 12, y: rimY + HOOK.y };
    context.beginPath();
    context.moveTo(foot, rimY + 14);
    context.quadraticCurveTo(foot + lean * 12, hook.y - 26, hook.x, hook.y);
    ink(context, undefined, 8);
    ink(context, '#c08a52', 3.5);
    painter.sprite(NIGHT.lantern, hook.x, hook.y, { size: 0.7, pivot: 0.08, angle: lean * 0.6 });
  }
}
