import type { FieldShape } from '../../../sim/field.ts';
import { TICK_SECONDS } from '../../../sim/game.ts';
import { lerp } from '../../../sim/math.ts';
import type { FarmEvent } from '../rules/events.ts';
import type { Farmer } from '../rules/state.ts';
import { LANDING_SECONDS } from '../rules/tuning.ts';
import type { FarmerPose } from './farmer.ts';
import { placeOf } from './layout.ts';

/** What the farmer is seen to be doing. None of it affects the game. */
export interface Actor extends Pick<FarmerPose, 'facing' | 'walking' | 'doing'> {
  beganAt: number;
  /** When she will see the rare bloom that she is watering. */
  cheersAt: number;
  /** Her place among the plots, at the previous tick and the latest. */
  was: number;
  is: number;
}

const DOINGS: Partial<Record<FarmEvent['type'], FarmerPose['doing']>> = {
  planted: 'planting',
  watered: 'watering',
  shrugged: 'shrugging',
  starEarned: 'cheering',
  waveStarted: 'cheering',
};

export function createActor({ x }: Farmer): Actor {
  return { facing: 1, walking: 0, doing: 'cheering', beganAt: 0, cheersAt: Infinity, was: x, is: x };
}

export function direct(
  actor: Actor,
  farmer: Farmer,
  events: readonly FarmEvent[],
  shape: FieldShape,
  now: number,
): void {
  function begin(doing: FarmerPose['doing']): void {
    actor.doing = doing;
    actor.beganAt = now;
  }

  actor.was = events.some(({ type }) => type === 'waveStarted') ? farmer.x : actor.is;
  actor.is = farmer.x;
  const heading = Math.sign(actor.is - actor.was);
  actor.walking = lerp(actor.walking, Math.abs(heading), 18 * TICK_SECONDS);

  // At rest or at work she turns to her plot.
  const { plot, stand } = placeOf(shape, Math.round(farmer.x));
  const isAtPlot = heading === 0 || farmer.workTicks > 0;
  const toward = isAtPlot ? plot.x - stand.x : heading;
  if (toward !== 0) actor.facing = toward < 0 ? -1 : 1;

  for (const event of events) {
    const doing = DOINGS[event.type];
    if (doing) begin(doing);
    if (event.type === 'bloomed' && event.isRare) actor.cheersAt = now + LANDING_SECONDS;
  }
  if (now >= actor.cheersAt) {
    actor.cheersAt = Infinity;
    begin('cheering');
  }
  if (farmer.digTicks === 2) begin('digging');
  else if (farmer.digTicks === 0 && actor.doing === 'digging') begin('nothing');
}
