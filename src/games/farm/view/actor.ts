import { SEAT_MARKS } from '../../../shell/seats/marks.ts';
import type { FieldShape } from '../../../sim/field.ts';
import { TICK_SECONDS } from '../../../sim/game.ts';
import { nth } from '../../../sim/lists.ts';
import { approach, lerp } from '../../../sim/math.ts';
import { FARMERS } from '../art/index.ts';
import type { FarmEvent } from '../rules/events.ts';
import type { Farmer, FarmState } from '../rules/state.ts';
import { LANDING_SECONDS } from '../rules/tuning.ts';
import type { FarmerPose } from './farmer.ts';
import { feetAt, placeOf, type Footing } from './layout.ts';
import type { Moment } from './moment.ts';

/** What a seat's farmer is seen to be doing. None of it affects the game. */
export interface Actor extends Pick<FarmerPose, 'facing' | 'walking' | 'doing'> {
  seat: number;
  beganAt: number;
  /** When she will see the rare bloom or the rainbow that she is watering. */
  cheersAt: number;
  /** At the previous tick and the latest. */
  was: Footing;
  is: Footing;
  /** She was the second to make for her plot, so she takes its other side. */
  givesWay: boolean;
}

const DOINGS: Partial<Record<FarmEvent['type'], FarmerPose['doing']>> = {
  planted: 'planting',
  watered: 'watering',
  shrugged: 'shrugging',
  guestDeclined: 'shrugging',
  guestSettled: 'cheering',
  starEarned: 'cheering',
  waveStarted: 'cheering',
};

const FOOTFALLS = { along: 2, aside: 2, away: 5 };
const STEP_ASIDE_SECONDS = 0.4;
const WALK_IN_SECONDS = 0.9;

/** One for every seat. An empty seat's waits out of sight. */
export function createActors({ farmers }: FarmState): Actor[] {
  return FARMERS.map((_, seat) => {
    const farmer = farmers[seat];
    const givesWay = seat > 0 && farmer?.goal === farmers[0]?.goal;
    const is = { along: farmer?.x ?? 0, aside: Number(givesWay), away: farmer ? 0 : 1 };
    const doing = 'cheering';
    return { seat, facing: 1, walking: 0, doing, beganAt: 0, cheersAt: Infinity, was: is, is, givesWay };
  });
}

/** Of two who make for one plot, the further from it goes round to its other side, so that neither is hidden. */
function settleWhoGivesWay(actors: readonly Actor[], [first, second]: readonly Farmer[]): void {
  const isOnePlot = first && second && first.goal === second.goal;
  if (isOnePlot && actors.some(({ givesWay }) => givesWay)) return;
  const later = isOnePlot && Number(Math.abs(second.x - second.goal) >= Math.abs(first.x - first.goal));
  for (const actor of actors) actor.givesWay = actor.seat === later;
}

export function direct(
  actors: readonly Actor[],
  { farmers }: FarmState,
  events: readonly FarmEvent[],
  shape: FieldShape,
  now: number,
): void {
  settleWhoGivesWay(actors, farmers);
  const isNewWave = events.some(({ type }) => type === 'waveStarted');
  for (const actor of actors) {
    move(actor, farmers[actor.seat], isNewWave, shape);
    act(actor, farmers[actor.seat], events, now);
  }
}

function move(actor: Actor, farmer: Farmer | undefined, isNewWave: boolean, shape: FieldShape): void {
  const { along, aside, away } = actor.is;
  actor.was = isNewWave ? { along: farmer?.x ?? along, aside: 0, away: farmer ? 0 : 1 } : actor.is;
  actor.is = isNewWave
    ? actor.was
    : {
        along: farmer?.x ?? along,
        aside: approach(aside, Number(actor.givesWay), TICK_SECONDS / STEP_ASIDE_SECONDS),
        away: approach(away, farmer ? 0 : 1, TICK_SECONDS / WALK_IN_SECONDS),
      };
  const { x } = feetAt(shape, actor.is);
  const heading = Math.sign(x - feetAt(shape, actor.was).x);
  actor.walking = lerp(actor.walking, Math.abs(heading), 18 * TICK_SECONDS);

  // At rest or at work she turns to her plot.
  const isAtPlot = heading === 0 || (farmer?.workTicks ?? 0) > 0;
  const toward = isAtPlot ? placeOf(shape, Math.round(actor.is.along)).plot.x - x : heading;
  if (toward !== 0) actor.facing = toward < 0 ? -1 : 1;
}

function act(actor: Actor, farmer: Farmer | undefined, events: readonly FarmEvent[], now: number): void {
  function begin(doing: FarmerPose['doing']): void {
    actor.doing = doing;
    actor.beganAt = now;
  }

  for (const event of events) {
    const doing = DOINGS[event.type];
    if (doing && (!('seat' in event) || event.seat === actor.seat)) begin(doing);
    if (event.type === 'wateredTogether' || (event.type === 'bloomed' && event.isRare))
      actor.cheersAt = now + LANDING_SECONDS;
  }
  if (now >= actor.cheersAt) {
    actor.cheersAt = Infinity;
    begin('cheering');
  }
  const digTicks = farmer?.digTicks ?? 0;
  if (digTicks === 2) begin('digging');
  else if (digTicks === 0 && actor.doing === 'digging') begin('nothing');
}

/** How she stands in a frame, which is `blend` of the way from the previous tick to the latest. */
export function poseOf(
  actor: Actor,
  { state, shape, time, finery, isMotionReduced }: Moment,
  blend: number,
): FarmerPose {
  const { seat, was, is, facing, walking, doing, beganAt } = actor;
  const along = lerp(was.along, is.along, blend);
  const aside = lerp(was.aside, is.aside, blend);
  const away = lerp(was.away, is.away, blend);
  const { x, y } = feetAt(shape, { along, aside, away });
  const steps = along * FOOTFALLS.along + aside * FOOTFALLS.aside + away * FOOTFALLS.away;
  const since = Math.max(time - beganAt, 0);
  const art = nth(finery.farmers, seat);
  const mark = state.farmers.length > 1 ? SEAT_MARKS[seat] : undefined;
  // Each has a clock of her own, so that they do not blink and breathe as one.
  return { art, mark, x, y, facing, walking, steps, doing, since, time: time + seat * 1.3, isMotionReduced };
}
