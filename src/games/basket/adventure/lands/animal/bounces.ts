import { WOOD_BLOCK } from '../../../../../runtime/audio/drums.ts';
import { loose, phrase } from '../../../../../runtime/audio/phrase.ts';
import type { Painter } from '../../../../../runtime/canvas/painter.ts';
import { cached } from '../../../../../sim/cached.ts';
import { TICK_SECONDS } from '../../../../../sim/game.ts';
import { ease } from '../../../../../sim/math.ts';
import { pictureOf } from '../../../art/index.ts';
import type { Field } from '../../../rules/field.ts';
import type { Moment } from '../../../view/moment.ts';
import type { Drop } from '../../rules/script.ts';
import type { Flier } from '../../rules/state.ts';
import dangerMark from './art/mark-danger.svg';
import mark from './art/mark.svg';

export const MARK_PICTURES = [mark, dangerMark];

export const TOCK = loose(phrase(WOOD_BLOCK, 0.16, 0.1, 'D4 -'), 3);

const NOTICE_SECONDS = 1.3;
/** Field units of travel to a radian of spin. */
const ROLL = 70;

/** When and where a drop comes down through the rims, each time that it does. */
export const descentsIn = ({ rimY }: Field) =>
  cached(({ at, seconds, path }: Drop) => {
    const descents: { at: number; x: number }[] = [];
    for (let age = 0; age < seconds; age += TICK_SECONDS) {
      const { x, y } = path(age + TICK_SECONDS, 0);
      if (path(age, 0).y < rimY && y >= rimY) descents.push({ at: at + age, x });
    }
    return descents;
  });

/** An arc is hard to judge by its shadow, so the ground shows where it will end. */
export function drawMark(painter: Painter, { groundY }: Field, flier: Flier, x: number, secondsLeft: number) {
  const nearness = ease(secondsLeft, NOTICE_SECONDS, 0.5);
  const pose = { alpha: nearness, scaleX: 0.5 + nearness / 2 };
  painter.sprite(flier.kind === 'poison' ? dangerMark : mark, x + flier.pull, groundY + 4, pose);
}

/** It rolls as it goes, and is squashed where it meets the ground. */
export function drawBouncing(painter: Painter, moment: Moment, flier: Flier): void {
  const { context } = painter;
  const { state, art, look, lag, isMotionReduced } = moment;
  const [x, y] = [flier.x - flier.speedX * lag, flier.y - flier.speed * lag];
  const squash = isMotionReduced ? 0 : ease(y, state.field.rimY - 6, state.field.rimY + 30) * 0.24;
  context.save();
  context.translate(x, y);
  context.scale(1 + squash, 1 - squash);
  painter.sprite(pictureOf(art, flier), 0, 0, {
    size: look.thingSize * (flier.kind === 'poison' ? 0.88 : 1),
    angle: isMotionReduced ? 0 : x / ROLL,
  });
  context.restore();
}
