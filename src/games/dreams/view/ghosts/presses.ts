import { ink, PLUM, slab } from '../../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { boxAround } from '../../../../sim/box.ts';
import { TICK_SECONDS, toTicks, type Input, type Point } from '../../../../sim/game.ts';
import { clamp, ease } from '../../../../sim/math.ts';
import { sheepAt } from '../../art/characters/sheep.ts';
import { FIREFLY } from '../../art/firefly/index.ts';
import { mirrored } from '../../rules/clocks/mirror.ts';
import type { Action, Player } from '../../rules/state.ts';
import type { Moment } from '../moment.ts';
import { isOverturned } from './overturned.ts';

/** What is on a button: its name, or an arrow, as a turn from pointing right. */
export type Legend = { name: string } | { turn: number };

/** One seat's buttons on the device in use. The thumb buttons have pictures of their own. */
export type Caps = { device: 'touch' } | { device: 'keys' | 'pad'; legends: Partial<Record<Action, Legend>> };

export type Presses = ReturnType<typeof createPresses>;

/** A tap stays in sight for this long. */
const LINGER_TICKS = toTicks(0.4);
/** An arrow is shown only once it has been held this long, since a bot steers in flickers. */
const RUN_TICKS = toTicks(0.15);
const HEIGHT = 112;
const CAP = 36;
const HUD_PIXELS = 60;
const THUMBS = {
  left: FIREFLY.cueRun,
  right: FIREFLY.cueRun,
  jump: FIREFLY.cueJump,
  swing: FIREFLY.cueSwing,
};
const ARROW = [
  [11, 0],
  [1, -10],
  [1, -4],
  [-10, -4],
  [-10, 4],
  [1, 4],
  [1, 10],
] as const;

export interface Press {
  action: Action;
  /** Ticks since it was pressed, and since it was let go. */
  age: number;
  released: number;
}

const isArrow = (action: Action) => action === 'left' || action === 'right';

/** Remembers, for each seat of a ghost, the one button that is most worth showing. */
export function createPresses() {
  const shown: (Press | undefined)[] = [];
  const running: number[] = [];
  return {
    of: (seat: number) => shown[seat],
    note(inputs: readonly Input<Action, unknown>[]): void {
      shown.forEach((press, seat) => {
        if (!press) return;
        press.age += 1;
        press.released = inputs[seat]?.held.includes(press.action) ? 0 : press.released + 1;
        if (press.released > LINGER_TICKS) shown[seat] = undefined;
      });
      inputs.forEach(({ held, pressed }, seat) => {
        const arrow = held.find(isArrow);
        const ran = (running[seat] = arrow ? (running[seat] ?? 0) + 1 : 0);
        const action = pressed.find((each) => !isArrow(each)) ?? (!shown[seat] && ran > RUN_TICKS && arrow);
        if (action) shown[seat] = { action, age: 0, released: 0 };
      });
    },
  };
}

/** Over each sheep, the button that he is pressing. It goes down as he presses, and comes up as he lets go. */
export function drawPresses(
  painter: Painter,
  moment: Moment,
  real: Moment,
  presses: Presses,
  caps: readonly Caps[],
  strength: number,
): void {
  const { context } = painter;
  // A phone shows the room small, so a button is drawn bigger there. Whole quarters, as each size is rasterised.
  const size = clamp(Math.round(moment.unitsPerPixel * 3.2) / 4, 1, 1.5);
  for (const player of moment.state.players) {
    const [press, own] = [presses.of(player.seat), caps[player.seat]];
    if (!press || !own) continue;
    const place = placeFor(moment, real, player, size);
    const isDown = press.released === 0 || press.age < 6;
    context.save();
    context.globalAlpha = strength * ease(press.released, LINGER_TICKS, LINGER_TICKS / 2);
    if (!isArrow(press.action)) drawRipple(painter, moment, place, press.age * TICK_SECONDS, size);
    const legend = own.device !== 'touch' && own.legends[press.action];
    if (legend) drawCap(painter, place, legend, { size, isDown, isRound: own.device === 'pad' });
    else drawThumb(painter, place, press.action, player.seat, size * 0.62, isDown);
    context.restore();
  }
}

/** Over his head, or beside it where the HUD would cover that. */
function placeFor(moment: Moment, real: Moment, player: Player, size: number): Point {
  const { x, y } = moment.placeOf(player);
  const over = { x, y: y - HEIGHT - (size - 1) * CAP };
  if (isOverturned(moment, real)) return mirrored(real.state.level.room, over);
  const drop = Math.max(real.view.top + HUD_PIXELS * real.unitsPerPixel + (CAP * size) / 2 - over.y, 0);
  return { x: x - ease(drop, 0, CAP) * 2 * CAP * size, y: over.y + drop };
}

/** It tells a second press from a long one. */
function drawRipple(
  { context }: Painter,
  moment: Moment,
  { x, y }: Point,
  seconds: number,
  size: number,
): void {
  const spread = seconds / 0.3;
  if (spread >= 1) return;
  const radius = (moment.isMotionReduced ? 34 : 24 + spread * 24) * size;
  slab(context, boxAround({ x, y }, 2 * radius), radius);
  ink(context, '#ffffff', 7 * (1 - spread));
}

function drawThumb(
  painter: Painter,
  { x, y }: Point,
  action: Action,
  seat: number,
  size: number,
  isDown: boolean,
): void {
  const scale = isDown ? 1 : 0.85;
  painter.sprite(THUMBS[action], x, y, { size, scaleX: action === 'left' ? -scale : scale, scaleY: scale });
  if (action === 'swing') painter.sprite(sheepAt(seat).icons.pillow, x, y, { size, scaleX: scale });
}

function drawCap(
  painter: Painter,
  place: Point,
  legend: Legend,
  { size, isDown, isRound }: { size: number; isDown: boolean; isRound: boolean },
): void {
  const { context } = painter;
  const width = Math.max(CAP, 'name' in legend ? legend.name.length * 11 + 16 : 0) * size;
  const radius = (isRound ? CAP / 2 : 9) * size;
  const top = { x: place.x, y: place.y - (isDown ? 0 : 5 * size) };
  slab(context, boxAround({ x: place.x, y: place.y + 3 * size }, width, CAP * size), radius, PLUM);
  ink(context);
  slab(context, boxAround(top, width, CAP * size), radius, isDown ? '#ffd75e' : '#ffffff');
  ink(context);
  context.fillStyle = PLUM;
  if ('name' in legend) {
    context.font = `700 ${20 * size}px 'Daydream Fredoka'`;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.fillText(legend.name, top.x, top.y, width - 8);
    return;
  }
  context.translate(top.x, top.y);
  context.rotate(legend.turn);
  context.beginPath();
  for (const [x, y] of ARROW) context.lineTo(x * size, y * size);
  context.closePath();
  context.fill();
  ink(context, PLUM, 2);
}
