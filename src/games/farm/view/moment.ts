import type { RecentEvents } from '../../../runtime/canvas/recent-events.ts';
import type { FieldShape } from '../../../sim/field.ts';
import type { FarmEvent } from '../rules/events.ts';
import type { FarmState } from '../rules/state.ts';
import type { Finery } from './finery.ts';

/** The instant that a frame shows. */
export interface Moment {
  state: FarmState;
  shape: FieldShape;
  /** Seconds on the view's clock, which runs on behind the shop and the results. */
  time: number;
  /** Seconds into the wave. */
  waveSeconds: number;
  recent: RecentEvents<FarmEvent>;
  finery: Finery;
  isMotionReduced: boolean;
}
