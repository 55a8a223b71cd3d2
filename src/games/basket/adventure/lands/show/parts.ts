import type { Painter } from '../../../../../runtime/canvas/painter.ts';
import { ease } from '../../../../../sim/math.ts';
import type { Moment } from '../../../view/moment.ts';
import { SHOW_PICTURES as PICTURES } from './art/index.ts';
import type { Hand } from './hands.ts';
import type { Manner } from './performer.ts';

export function drawHeld(painter: Painter, { art, look }: Moment, hand: Hand): void {
  const picture = art.looks?.[hand.look ?? '']?.picture;
  if (picture && hand.grown > 0)
    painter.sprite(picture, hand.x, hand.y, { size: look.thingSize, scaleX: hand.grown });
}

/** Three numbered lamps, which light as the parts begin. */
export function drawLamps(painter: Painter, { part }: Manner, y: number): void {
  for (const number of [1, 2, 3]) {
    const x = (number - 2) * 40;
    painter.sprite(number <= part ? PICTURES.lampOn : PICTURES.lampOff, x, y);
    if (number === part) painter.text(String(number), x, y + 1, 22, '#fff');
  }
}

const ROSETTE_SECONDS = 1.7;

/** The number of a part that has just begun, held up large. */
export function drawRosette(painter: Painter, { part, sincePart }: Manner, { state }: Moment): void {
  const scaleX = ease(sincePart, 0, 0.2) * ease(sincePart, ROSETTE_SECONDS, ROSETTE_SECONDS - 0.2);
  if (scaleX === 0) return;
  const { context } = painter;
  context.save();
  context.translate(state.field.width / 2, state.field.rimY - 110);
  context.scale(scaleX, scaleX);
  painter.sprite(PICTURES.rosette, 0, 0);
  painter.text(String(part), 0, 3, 64, '#fff');
  context.restore();
}
