import { TICKS_PER_SECOND } from '../../../../sim/game.ts';
import type { DreamEvent } from '../events.ts';
import type { DreamState } from '../state.ts';
import { savePlace } from './progress.ts';
import { HUB } from './room.ts';
import { hubDoorTo, isTrial } from './world.ts';

/** A dream ends as Lunafur is beaten. A trial ends then too, or at its way out. */
export function finish(state: DreamState, events: DreamEvent[]): void {
  const { progress, rooms, level } = state;
  state.isOver = true;
  if (isTrial(state)) {
    events.push({ type: 'trialEnded', ticks: progress.ticks });
    return;
  }
  // The dream can go on from the hub, for the stars that are left.
  savePlace(state, HUB, hubDoorTo(rooms, level.id)?.section ?? 0);
  Object.assign(progress, { cracks: 0, pieces: 0, isFinished: true });
  const seconds = Math.floor(progress.ticks / TICKS_PER_SECOND);
  events.push({ type: 'dreamEnded', seconds, stars: progress.stars.length });
}
