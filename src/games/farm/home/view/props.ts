import { UNSMOOTHED, type Painter } from '../../../../runtime/canvas/painter.ts';
import { wobble } from '../../../../runtime/canvas/wobble.ts';
import type { Point } from '../../../../sim/game.ts';
import { drawingOf, type Drawing, type Layer } from '../art/layers.ts';
import { DECORATION_STILLS, PAINT_STILLS, PARCEL_STILL, PLAIN_HOUSE, type Still } from '../art/stills.ts';
import { DECORATIONS, PAINTS, type Decoration, type Paint } from '../rules/goods.ts';
import { ACTS, HOUSE_ACT, PARCEL_ACT, type Act } from './acts.ts';
import { combine, type Shift } from './movements.ts';

/** A picture in layers, with what they do. */
export interface Prop extends Drawing {
  act: Act;
}

const propOf = (still: Still, act: Act): Prop => ({ ...drawingOf(still), act });

export const DECORATION_PROPS = Object.fromEntries(
  DECORATIONS.map((decoration) => [decoration, propOf(DECORATION_STILLS[decoration], ACTS[decoration])]),
) as Record<Decoration, Prop>;

export const HOUSE_PROPS = Object.fromEntries([
  ['plain', propOf(PLAIN_HOUSE, HOUSE_ACT)],
  ...PAINTS.map((paint) => [paint, propOf(PAINT_STILLS[paint], HOUSE_ACT)]),
]) as Record<Paint | 'plain', Prop>;

export const PARCEL_PROP = propOf(PARCEL_STILL, PARCEL_ACT);

export const PROP_PICTURES = [...Object.values(DECORATION_PROPS), ...Object.values(HOUSE_PROPS), PARCEL_PROP]
  .flatMap(({ ground, standing }) => [...ground, ...standing])
  .map(({ picture }) => picture);

/** A prop in one frame, with its foot on the point. */
export interface PropPose extends Point {
  /** Seconds on the clock of its idle movement, or null to keep still. */
  idleTime: number | null;
  /** Seconds since its answer began, and since it was last touched or put down. */
  answered: number;
  nudged: number;
}

const REST: Shift = {};

/** Most layers are at rest most of the time, and are then a plain copy. */
function drawResting(painter: Painter, { picture, centre }: Layer, { x, y }: Point, size: number): void {
  painter.sprite(picture, x + centre.x * size, y + centre.y * size, { ...UNSMOOTHED, size });
}

function drawShifted(
  painter: Painter,
  layer: Layer,
  foot: Point,
  size: number,
  shift: Required<Shift>,
): void {
  const { picture, centre, pivot } = layer;
  const { angle, scaleX, scaleY, alpha } = shift;
  const [across, down] = [(centre.x - pivot.x) * scaleX, (centre.y - pivot.y) * scaleY];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const x = pivot.x + shift.x + across * cos - down * sin;
  const y = pivot.y + shift.y + across * sin + down * cos;
  if (scaleX !== 0 && scaleY !== 0)
    painter.sprite(picture, foot.x + x * size, foot.y + y * size, { size, angle, scaleX, scaleY, alpha });
}

export function drawGround(painter: Painter, { ground, size }: Prop, foot: Point): void {
  for (const layer of ground) drawResting(painter, layer, foot, size);
}

export function drawStanding(painter: Painter, { standing, size, act }: Prop, pose: PropPose): void {
  const { context } = painter;
  const progress = pose.answered / act.seconds;
  const squash = wobble(pose.nudged) * 0.07;
  if (squash !== 0) {
    context.save();
    context.transform(1 + squash, 0, 0, 1 - squash, -pose.x * squash, pose.y * squash);
  }
  const shifts = standing.map(({ name }) => {
    const answer = progress < 1 ? act.tapped[name]?.(progress) : undefined;
    const idle = pose.idleTime === null ? undefined : act.idle?.[name]?.(pose.idleTime);
    return (answer ?? idle) && combine(answer ?? REST, idle ?? REST);
  });
  standing.forEach((layer, index) => {
    const shift = shifts[index];
    if (shift?.isBehind) drawShifted(painter, layer, pose, size, shift);
  });
  standing.forEach((layer, index) => {
    const shift = shifts[index];
    if (shift && !shift.isBehind) drawShifted(painter, layer, pose, size, shift);
    if (!shift && !layer.isHidden) drawResting(painter, layer, pose, size);
  });
  if (squash !== 0) context.restore();
}
