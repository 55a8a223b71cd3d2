import type { Effect } from '../../../../../runtime/audio/effect.ts';
import type { Painter } from '../../../../../runtime/canvas/painter.ts';
import { ease } from '../../../../../sim/math.ts';
import type { Moment } from '../../../view/moment.ts';
import type { AdventureState, Flier } from '../../rules/state.ts';

/** Something that is done at a time on the stop's clock. */
export type Cue<Deed> = readonly [seconds: number, Deed];

export const soundsAt = (times: readonly number[], sound: Effect) =>
  times.map((at): Cue<Effect> => [at, sound]);

/** Call the result after each tick, for what has fallen due in it. */
export function createCues<Deed>(state: AdventureState, cues: readonly Cue<Deed>[]): () => Deed[] {
  let doneUntil = 0;
  return () => {
    const due = cues.filter(([at]) => at > doneUntil && at <= state.clock);
    doneUntil = state.clock;
    return due.map(([, deed]) => deed);
  };
}

/** What is thrown swells out of the thrower's hand. All else is full grown before it comes into sight. */
export function conjured(
  { context }: Painter,
  { lag }: Moment,
  flier: Flier,
  seconds: number,
  draw: () => void,
): void {
  const size = ease(seconds - flier.setOutAt, -0.1, 0.4);
  if (size === 1) return draw();
  const [x, y] = [flier.x - flier.speedX * lag, flier.y - flier.speed * lag];
  context.save();
  context.transform(size, 0, 0, size, x * (1 - size), y * (1 - size));
  draw();
  context.restore();
}
