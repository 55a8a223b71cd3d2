import type { Creature, Life } from '../../../runtime/canvas/life.ts';
import { UNSMOOTHED, type Painter } from '../../../runtime/canvas/painter.ts';
import { wobble } from '../../../runtime/canvas/wobble.ts';
import type { FieldShape } from '../../../sim/field.ts';
import { TICK_SECONDS, type Point } from '../../../sim/game.ts';
import { ease, lerpPoint } from '../../../sim/math.ts';
import { FLOWER_ART, FLOWER_FACES } from '../art/flowers/index.ts';
import { GUEST_ART, GUEST_PROPS } from '../art/guests/index.ts';
import { EFFECTS } from '../art/index.ts';
import { GUEST_CALLS } from '../audio/guests.ts';
import { guestOf, habitsAt, type Guest } from '../rules/guests.ts';
import { plotsOnOffer } from '../rules/happenings.ts';
import type { Happening } from '../rules/state.ts';
import { placeOf } from './layout.ts';
import type { Moment } from './moment.ts';
import { heightOf } from './plant.ts';

/** Where a guest waits: clear of the counters, the plots and the farmers. */
const WAITING: Record<FieldShape, Point> = { wide: { x: 884, y: 214 }, tall: { x: 428, y: 650 } };
const THOUGHT: Record<FieldShape, Point> = { wide: { x: 772, y: 186 }, tall: { x: 356, y: 584 } };
const FLIGHT_SECONDS = 0.8;
const ENTRANCE_SECONDS = 1.6;
/** From this far up it comes, and there it goes. */
const SKY = 420;
const SETTLED_SIZE = 0.8;
const TRAIL = { count: 3, seconds: 1.8 };
const HINT_SECONDS = 2;

const creatures = new Map<Guest, Creature>();

/** While it waits, it answers a tap like anything else that lives in the garden. */
function creatureOf(guest: Guest): Creature {
  const answer = { move: 'rock', sound: GUEST_CALLS[guest] } as const;
  const creature = creatures.get(guest) ?? { picture: GUEST_ART[guest].picture, height: 88, answer };
  creatures.set(guest, creature);
  return creature;
}

function seatOn({ state, shape }: Moment, plot: number): Point {
  const { x, y } = placeOf(shape, plot).plot;
  const { flies } = GUEST_ART[guestOf(state.wave)];
  return flies ? { x, y: y - heightOf(state.garden.plots[plot]) - 30 } : { x: x + 42, y: y - 22 };
}

/** A guest's good work, behind the flowers that it reaches. */
export function drawGuestGlow(painter: Painter, { state, shape }: Moment, plot: number): void {
  const plant = state.garden.plots[plot];
  if (!plant || (habitsAt(state, plot)?.boost ?? 1) <= 1) return;
  const { x, y } = placeOf(shape, plot).plot;
  painter.sprite(EFFECTS.halo, x, y - heightOf(plant) + 36, { ...UNSMOOTHED, size: 1.4 });
}

export function drawGuest(painter: Painter, moment: Moment, life: Life): void {
  const { happening } = moment.state.garden;
  if (happening?.stage === 'waiting') drawWaiting(painter, moment, happening, life);
  else if (happening?.stage === 'settled') drawSettled(painter, moment, happening);
  else if (happening) drawLeaving(painter, moment);
}

function drawWaiting(painter: Painter, moment: Moment, happening: Happening, life: Life): void {
  const { state, shape, time, recent, isMotionReduced } = moment;
  const guest = guestOf(state.wave);
  const { picture, flies, wish } = GUEST_ART[guest];
  const seconds = happening.ticks * TICK_SECONDS;
  const isBack = happening.granted > 0;
  const home = WAITING[shape];
  const from = isBack ? seatOn(moment, happening.plot) : { x: home.x + 90, y: home.y - SKY };
  const arrived = isMotionReduced ? 1 : ease(seconds, 0, isBack ? FLIGHT_SECONDS : ENTRANCE_SECONDS);
  const seen = isMotionReduced ? 0 : time;
  const declined = recent.latest((event) => event.type === 'guestDeclined');
  const sinceNo = declined ? time - declined.at : Infinity;
  const shake = isMotionReduced ? 0 : wobble(sinceNo / 2);
  const at = lerpPoint(from, home, arrived);
  const [x, y] = [at.x + Math.sin(seen * 1.3) * 6 + shake * 14, at.y + Math.sin(seen * 2.1) * 5];

  if (!flies) painter.sprite(GUEST_PROPS.parachute, x, y - 56);
  life.draw(painter, creatureOf(guest), x, y);
  if (arrived < 1) return;

  const thought = THOUGHT[shape];
  // It swells when she offers the wrong flower, so that she looks at it again.
  const swell = 1 + Math.abs(shake) * 0.25;
  painter.sprite(GUEST_PROPS.bubble, thought.x + 6, thought.y + 2, { scaleX: swell });
  if (wish) painter.sprite(wish, thought.x - 2, thought.y - 2, { scaleX: swell });
  if (happening.wanted) {
    const { head, face } = FLOWER_ART[happening.wanted];
    const [size, headX, headY] = [0.74, thought.x - 2, thought.y - 2];
    painter.sprite(head.usual, headX, headY, { size, scaleX: swell });
    painter.sprite(FLOWER_FACES.happy, headX + face.x * size, headY + face.y * size, {
      size: face.size * size,
    });
  }

  // A little picture of it over each flower that it could be given.
  for (const plot of plotsOnOffer(state)) {
    const root = placeOf(shape, plot).plot;
    const [markX, markY] = [root.x + 52, root.y - 50 + Math.sin(seen * 4 + plot) * 3];
    painter.sprite(GUEST_PROPS.seat, markX, markY + 2, { size: 0.85 });
    painter.sprite(picture, markX, markY, { size: 0.42 });
  }
  if (declined?.event.type === 'guestDeclined' && sinceNo < HINT_SECONDS)
    drawHint(painter, moment, declined.event, sinceNo);
}

/** An arrow towards the plots that are still worth trying. */
function drawHint(
  painter: Painter,
  { shape, isMotionReduced }: Moment,
  { plot, side }: { plot: number; side: number },
  seconds: number,
): void {
  if (side === 0) return;
  const [from, to] = [placeOf(shape, plot).plot, placeOf(shape, plot + side).plot];
  const { x, y } = lerpPoint(from, to, isMotionReduced ? 0.3 : 0.15 + 0.3 * ((seconds * 1.5) % 1));
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  painter.sprite(GUEST_PROPS.arrow, x, y - 50, { size: 1.2, angle, alpha: (HINT_SECONDS - seconds) * 3 });
}

function drawSettled(painter: Painter, moment: Moment, { plot, ticks }: Happening): void {
  const { state, shape, time, isMotionReduced } = moment;
  const { picture, settled = picture, trail, rise } = GUEST_ART[guestOf(state.wave)];
  const seconds = ticks * TICK_SECONDS;
  const landed = isMotionReduced ? 1 : ease(seconds, 0, FLIGHT_SECONDS);
  const { x, y } = lerpPoint(WAITING[shape], seatOn(moment, plot), landed);
  const seen = isMotionReduced ? 0 : time;
  const bump = landed === 1 && !isMotionReduced ? wobble(seconds - FLIGHT_SECONDS) * 0.25 : 0;
  const squash = Math.sin(seen * 4) * 0.04 + bump;

  for (let index = 0; index < TRAIL.count * Math.floor(landed); index++) {
    const age = (seen / TRAIL.seconds + (index + 0.5) / TRAIL.count) % 1;
    const [trailX, trailY] = [x + (index - 1) * 20, y - Math.sign(rise) * 20 - age * rise];
    painter.sprite(trail, trailX, trailY, { size: 0.7, alpha: (1 - age) * 3 });
  }
  painter.sprite(landed < 1 ? picture : settled, x, y - Math.sin(landed * Math.PI) * 50, {
    size: SETTLED_SIZE,
    scaleX: 1 + squash,
    scaleY: 1 - squash,
  });
}

function drawLeaving(painter: Painter, moment: Moment): void {
  const { shape, time, recent, isMotionReduced } = moment;
  const left = recent.latest((event) => event.type === 'guestLeft');
  const gone = left ? (time - left.at) / ENTRANCE_SECONDS : 1;
  if (left?.event.type !== 'guestLeft' || gone >= 1) return;
  const { guest, from } = left.event;
  const { picture, flies } = GUEST_ART[guest];
  const start = from === null ? WAITING[shape] : seatOn(moment, from);
  const y = start.y - (isMotionReduced ? 0 : gone * gone * SKY);
  const pose = { size: from === null ? 1 : SETTLED_SIZE, alpha: (1 - gone) * 3 };
  if (!flies) painter.sprite(GUEST_PROPS.parachute, start.x, y - 56 * pose.size, pose);
  painter.sprite(picture, start.x, y, pose);
}
