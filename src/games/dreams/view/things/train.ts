import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { wobble } from '../../../../runtime/canvas/wobble.ts';
import { TICK_SECONDS } from '../../../../sim/game.ts';
import { ease } from '../../../../sim/math.ts';
import { EFFECTS } from '../../art/index.ts';
import { TRAIN_PARTS } from '../../art/things/train/index.ts';
import {
  headingOf,
  lengthOf,
  ticksUnderWay,
  TRAIN,
  trainAt,
  trainsIn,
  type Train,
} from '../../rules/train/timetable.ts';
import { TILE } from '../../rules/tuning.ts';
import { isNear, type Moment } from '../moment.ts';

const WAGONS = [TRAIN_PARTS.pillowWagon, TRAIN_PARTS.bookWagon];
/** The wheels stand on the rail, this far over the floor. */
const RAIL = 4;
const WHEEL = { big: 13, small: 9 };
/** From the engine's middle, on the floor. */
const CHIMNEY = { x: 20, y: -68 };
const PUFF = { ticks: 16, count: 5 };

export function drawTrains(painter: Painter, moment: Moment): void {
  const { level } = moment.state;
  for (const [index, train] of trainsIn(level.room).entries()) {
    if (!isNear(moment, { ...train, top: train.floor, bottom: train.floor }, 4 * TILE)) continue;
    const ticks = Math.max((level.trains[index] ?? 0) + moment.levelTicks - level.ticks, 0);
    drawRails(painter, moment, train);
    if (!moment.isMotionReduced) drawSteam(painter, train, ticks);
    for (let car = train.cars - 1; car >= 0; car--) drawCar(painter, moment, train, car, ticks);
  }
}

function drawRails(painter: Painter, { view }: Moment, { left, right, floor }: Train): void {
  const first = Math.max(left, Math.floor(view.left / TILE) * TILE);
  for (let x = first; x < Math.min(right, view.right); x += TILE)
    painter.sprite(TRAIN_PARTS.rail, x + TILE / 2, floor);
  painter.sprite(TRAIN_PARTS.buffer, left, floor);
  painter.sprite(TRAIN_PARTS.buffer, right, floor, { scaleX: -1, scaleY: 1 });
}

/** The engine is car 0, at the right-hand end. */
function carAt(train: Train, car: number, ticks: number): number {
  return trainAt(train, ticks).x + lengthOf(train) / 2 - (car + 0.5) * TRAIN.car;
}

function drawCar(painter: Painter, moment: Moment, train: Train, car: number, ticks: number): void {
  const x = carAt(train, car, ticks);
  // Each car jogs as it crosses a joint in the rails.
  const y = train.floor - (moment.isMotionReduced ? 0 : Math.max(Math.sin(x / 9), 0));
  const wheel = (across: number, radius: number) =>
    painter.sprite(
      radius === WHEEL.big ? TRAIN_PARTS.bigWheel : TRAIN_PARTS.wheel,
      x + across,
      train.floor - RAIL - radius,
      {
        angle: x / radius,
      },
    );

  if (car > 0) {
    painter.sprite(WAGONS[car % WAGONS.length] ?? TRAIN_PARTS.pillowWagon, x, y);
    for (const across of [-18, 18]) wheel(across, WHEEL.small);
    return;
  }

  const seconds = ticksUnderWay(train, ticks) * TICK_SECONDS;
  const toot = seconds >= 0 && !moment.isMotionReduced ? wobble(seconds) * 0.1 : 0;
  painter.sprite(TRAIN_PARTS.engine, x, y, { scaleX: 1, scaleY: 1 + toot });
  painter.sprite(faceOf(train, ticks, seconds), x + 27, y - 29 * (1 + toot));
  wheel(-17, WHEEL.big);
  for (const across of [7, 25]) wheel(across, WHEEL.small);
  const crank = x / WHEEL.big;
  painter.sprite(
    TRAIN_PARTS.rod,
    x - 17 + Math.cos(crank) * 6,
    train.floor - RAIL - WHEEL.big + Math.sin(crank) * 6,
    {
      angle: (4 - Math.sin(crank) * 6) / 26,
    },
  );
}

/** It dozes at the buffers, wakes when it is wanted, and looks where it is going. */
function faceOf(train: Train, ticks: number, seconds: number): string {
  if (seconds < TICK_SECONDS - TRAIN.boardingSeconds) return TRAIN_PARTS.faceDozing;
  return headingOf(train, ticks) > 0 ? TRAIN_PARTS.faceAhead : TRAIN_PARTS.faceBack;
}

/** Each puff stays over the place where the chimney was. */
function drawSteam(painter: Painter, train: Train, ticks: number): void {
  for (let puff = 0; puff < PUFF.count; puff++) {
    const born = (Math.floor(ticks / PUFF.ticks) - puff) * PUFF.ticks;
    if (born < 0 || ticksUnderWay(train, born) < 0) continue;
    const age = (ticks - born) / (PUFF.ticks * PUFF.count);
    painter.sprite(
      EFFECTS.puff,
      carAt(train, 0, born) + CHIMNEY.x,
      train.floor + CHIMNEY.y - Math.sqrt(age) * 46,
      {
        scaleX: 0.4 + age * 0.7,
        alpha: ease(age, 1, 0.3) * 0.8,
      },
    );
  }
}
