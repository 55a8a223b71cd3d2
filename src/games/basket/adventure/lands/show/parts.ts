import { ink, PLUM } from '../../../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../../../runtime/canvas/painter.ts';
import type { Point } from '../../../../../sim/game.ts';
import { ease } from '../../../../../sim/math.ts';
import type { Moment } from '../../../view/moment.ts';
import { SHOW_PICTURES as PICTURES } from './art/index.ts';
import type { Bearing, Mood } from './juggler.ts';

const FACES: Record<Mood, { eyes: string; mouth: string }> = {
  calm: { eyes: PICTURES.eyesOpen, mouth: PICTURES.mouthSmile },
  glad: { eyes: PICTURES.eyesHappy, mouth: PICTURES.mouthLaugh },
  sorry: { eyes: PICTURES.eyesOpen, mouth: PICTURES.mouthOh },
  cheeky: { eyes: PICTURES.eyesOpen, mouth: PICTURES.mouthCheeky },
  proud: { eyes: PICTURES.eyesHappy, mouth: PICTURES.mouthLaugh },
  bowing: { eyes: PICTURES.eyesShut, mouth: PICTURES.mouthSmile },
};

export function drawFace(
  painter: Painter,
  { mood, isBlinking, gaze }: Bearing,
  eyesY: number,
  mouthY: number,
) {
  const { eyes, mouth } = FACES[mood];
  const shown = isBlinking && eyes === PICTURES.eyesOpen ? PICTURES.eyesShut : eyes;
  painter.sprite(shown, gaze * 2, eyesY);
  if (shown === PICTURES.eyesOpen) painter.sprite(PICTURES.pupils, gaze * 5.5, eyesY + 2);
  painter.sprite(mouth, gaze * 2, mouthY);
}

/** A bendy arm or leg, pulled toward `elbow`. */
export function drawLimb(
  { context }: Painter,
  [from, elbow, to]: readonly [Point, Point, Point],
  colour: string,
  width: number,
): void {
  context.beginPath();
  context.moveTo(from.x, from.y);
  context.quadraticCurveTo(elbow.x, elbow.y, to.x, to.y);
  ink(context, PLUM, width + 7);
  ink(context, colour, width);
}

export function drawHeld(painter: Painter, { art, look }: Moment, hand: ReturnType<Bearing['handOf']>): void {
  const picture = art.looks?.[hand.look ?? '']?.picture;
  if (picture && hand.grown > 0)
    painter.sprite(picture, hand.x, hand.y, { size: look.thingSize, scaleX: hand.grown });
}

export const PART_PICTURES = [PICTURES.lampOn, PICTURES.lampOff, PICTURES.rosette];

/** Three numbered lamps, which light as the parts begin. */
export function drawLamps(painter: Painter, { part }: Pick<Bearing, 'part'>, y: number): void {
  for (const number of [1, 2, 3]) {
    const x = (number - 2) * 40;
    painter.sprite(number <= part ? PICTURES.lampOn : PICTURES.lampOff, x, y);
    if (number === part) painter.text(String(number), x, y + 1, 22, '#fff');
  }
}

const ROSETTE_SECONDS = 1.7;

/** The number of a part that has just begun, held up large. */
export function drawRosette(
  painter: Painter,
  { part, sincePart }: Pick<Bearing, 'part' | 'sincePart'>,
  { state }: Moment,
): void {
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
