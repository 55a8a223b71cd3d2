import type { Creature, Life } from '../../../runtime/canvas/life.ts';
import type { Painter } from '../../../runtime/canvas/painter.ts';
import { wobble } from '../../../runtime/canvas/wobble.ts';
import { TICK_SECONDS, type Point } from '../../../sim/game.ts';
import { nth } from '../../../sim/lists.ts';
import { clamp, ease, lerp } from '../../../sim/math.ts';
import { FACES, type Mood } from '../art/basket/index.ts';
import { EFFECTS } from '../art/effects/index.ts';
import { GUEST_BUILD } from '../art/guest.ts';
import { PICNIC_PICTURES } from '../art/picnic/index.ts';
import { arrivalOf, guestFor, GUESTS, servingOf, THANKS_AT, TOSS_SECONDS } from '../rules/picnic.ts';
import type { BasketState } from '../rules/state.ts';
import { xOf, type Moment } from './moment.ts';

const WALK_SECONDS = 1.5;
const CHEW_SECONDS = 0.5;

/** From left to right. On a narrow field the inner two sit behind the basket. */
const SEATS = {
  roomy: { size: 1.15, across: [-305, -160, 160, 305], back: [6, 12, 12, 6], blanket: 1.7 },
  snug: { size: 0.92, across: [-176, -88, 88, 176], back: [-4, 52, 52, -4], blanket: 1 },
} as const;

/** Two baskets take the whole front of a narrow field. */
const SEATS_AROUND_TWO = {
  roomy: { size: 1.1, across: [-350, -215, 215, 350], back: [6, 12, 12, 6], blanket: 1.85 },
  snug: { size: 0.88, across: [-186, -66, 66, 186], back: [30, 92, 92, 30], blanket: 1 },
} as const;

function seatingOf({ field, baskets }: BasketState) {
  return (baskets.length > 1 ? SEATS_AROUND_TWO : SEATS)[field.width > field.height ? 'roomy' : 'snug'];
}

function seatOf(state: BasketState, guest: number): Point {
  const { field } = state;
  const { across, back } = seatingOf(state);
  return { x: field.width / 2 + nth(across, guest), y: field.groundY - nth(back, guest) };
}

export function mouthOf(state: BasketState, guest: number): Point {
  const { x, y } = seatOf(state, guest);
  return { x, y: y + GUEST_BUILD.mouthY * seatingOf(state).size };
}

/** Seconds since the basket was full, or null before then. */
export function picnicSeconds({ state, lag }: Moment): number | null {
  return state.picnicTicks === null ? null : Math.max(state.picnicTicks * TICK_SECONDS - lag, 0);
}

/** The bunting, the blanket and the guests: all that is behind the basket. */
export function drawPicnic(
  painter: Painter,
  moment: Moment,
  guests: readonly [Creature, ...Creature[]],
  life: Life,
): void {
  const seconds = picnicSeconds(moment);
  if (seconds === null) return;
  const { state } = moment;
  const { field } = state;
  const middle = field.width / 2;
  const size = seatingOf(state).blanket;
  const spread = ease(seconds, 0.2, 1);
  const isCalm = moment.isMotionReduced;

  const buntingSize = size * 0.85;
  const y = field.groundY - 300 + (isCalm ? 0 : Math.sin(seconds * 1.5) * 5 - (1 - spread) * 200);
  painter.sprite(PICNIC_PICTURES.bunting, middle, y, { size: buntingSize, alpha: spread });
  for (const side of [-1, 1]) {
    const [x, knot] = [middle + side * 234 * buntingSize, y - 44 * buntingSize];
    painter.sprite(PICNIC_PICTURES.balloon, x, knot, { pivot: 1, angle: side * 0.08, alpha: spread });
  }
  painter.sprite(PICNIC_PICTURES.blanket, middle, field.groundY - 16, {
    size,
    scaleX: isCalm ? 1 : spread,
    scaleY: 1.5 / size,
    alpha: spread * 3,
  });
  for (const guest of [1, 2, 0, 3]) drawGuest(painter, moment, seconds, guest, nth(guests, guest), life);
}

function drawGuest(
  painter: Painter,
  moment: Moment,
  seconds: number,
  guest: number,
  creature: Creature,
  life: Life,
): void {
  const { state, recent, time, isMotionReduced } = moment;
  const { field } = state;
  const walked = clamp((seconds - arrivalOf(guest)) / WALK_SECONDS + 1, 0, 1);
  if (walked === 0) return;
  const seat = seatOf(state, guest);
  const side = Math.sign(seat.x - field.width / 2);
  const wings = field.width / 2 + side * (field.width / 2 + field.margin.side + GUEST_BUILD.width);
  const sinceBite = recent.since(time, (event) => event.type === 'treatEaten' && event.guest === guest);
  const dance = Math.max(seconds - THANKS_AT, 0) * 5;

  const liveliness = Number(!isMotionReduced);
  const hop = Math.abs(Math.sin(walked * 4 * Math.PI)) * 34 + Math.abs(Math.sin(dance)) * 26;
  const squash = (wobble(sinceBite) * 0.14 + Math.sin(seconds * 3 + guest) * 0.015) * liveliness;
  const mood = moodOf(seconds, sinceBite);
  const { size } = seatingOf(state);

  // The face has to follow the body through its answer to a tap, so both are drawn as one sprite.
  const withFace: Painter['sprite'] = (picture, x, y, { angle = 0, scaleX = 1, scaleY = 1 } = {}) => {
    const { context } = painter;
    const pose = { size, alpha: walked * 3 };
    const feet = (GUEST_BUILD.height * size) / 2;
    const gaze = -side * 3;
    context.save();
    context.translate(x, y);
    context.rotate(angle);
    context.translate(0, feet);
    context.scale(scaleX, scaleY);
    painter.sprite(picture, 0, -feet, pose);
    painter.sprite(FACES[mood].eyes, gaze, GUEST_BUILD.eyesY * size, pose);
    painter.sprite(FACES[mood].mouth, gaze, GUEST_BUILD.mouthY * size, pose);
    context.restore();
  };
  const x = isMotionReduced ? seat.x : lerp(wings, seat.x, walked);
  painter.sprite(EFFECTS.shadow, x, seat.y - 2, { size: 0.8, alpha: walked * 3 });
  life.draw(
    { ...painter, sprite: withFace },
    creature,
    x,
    seat.y - (GUEST_BUILD.height * size) / 2 - hop * liveliness,
    {
      angle: Math.sin(dance) * 0.12 * side * liveliness,
      scaleX: 1 + squash,
      scaleY: 1 - squash,
    },
  );
}

function moodOf(seconds: number, sinceBite: number): Mood {
  if (sinceBite < CHEW_SECONDS) return sinceBite % 0.25 < 0.125 ? 'blinking' : 'grinning';
  if (seconds >= THANKS_AT) return 'grinning';
  return seconds < servingOf(0) ? 'starry' : 'eager';
}

/** The treats that are in the air, each on its way to a guest. */
export function drawServings(painter: Painter, moment: Moment): void {
  const seconds = picnicSeconds(moment);
  if (seconds === null) return;
  const { state, art } = moment;
  const { baskets } = state;
  for (const [treat, id] of state.caught.entries()) {
    const along = (seconds - servingOf(treat, baskets.length)) / TOSS_SECONDS;
    // Each basket serves the guests on its own side.
    const basket = baskets[Math.floor((guestFor(treat) * baskets.length) / GUESTS)];
    if (!basket || along <= 0 || along >= 1) continue;
    const basketX = xOf(basket, moment);
    const mouth = mouthOf(state, guestFor(treat));
    const y = lerp(state.field.rimY - 30, mouth.y, along) - Math.sin(along * Math.PI) * 150;
    painter.sprite(nth(art.things.treat.pictures, id), lerp(basketX, mouth.x, along), y, {
      scaleX: 1 - ease(along, 0.75, 1) * 0.5,
      angle: moment.isMotionReduced ? 0 : along * Math.sign(mouth.x - basketX) * 6,
    });
  }
}
