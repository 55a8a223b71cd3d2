import { TICK_SECONDS, type Input } from '../../../sim/game.ts';
import { inputsOf } from '../../../sim/recording.ts';
import type { Action, Command, DreamState } from '../rules/state.ts';
import { step } from '../rules/step.ts';
import type { DreamRecording } from '../rules/trial.ts';
import { createHistory } from '../view/history.ts';
import type { Moment } from '../view/moment.ts';

/** A recording that plays in a state of its own, beside the player's. Neither can touch the other. */
export function createGhost(state: DreamState, recording: DreamRecording) {
  const playback = inputsOf(recording);
  const history = createHistory();
  let inputs: readonly Input<Action, Command>[] = [];
  let ticks = 0;
  let ticksOver = 0;

  return {
    state,
    ticks: () => ticks,
    /** What each seat pressed in the last tick. */
    inputs: () => inputs,
    /** Seconds since the recording ran out. */
    secondsOver: () => ticksOver * TICK_SECONDS,

    tick(): void {
      inputs = playback.next().value ?? [];
      if (inputs.length === 0) ticksOver += 1;
      ticks += 1;
      history.record(state, [], inputs.length > 0 ? step(state, inputs) : [], ticks * TICK_SECONDS);
    },

    /** The ghost's own instant, seen through the player's camera. */
    momentAt(moment: Moment, blend: number): Moment {
      const time = (ticks - 1 + blend) * TICK_SECONDS;
      const isStill =
        state.freeze > 0 || state.passage !== null || state.level.clockwork.turning > 0 || ticksOver > 0;
      return {
        ...moment,
        state,
        time,
        levelTicks: state.level.ticks - (isStill ? 0 : 1 - blend),
        placeOf: (thing) => history.placeOf(thing, blend),
        since: (type, near, seat) => history.since(type, near, time, seat),
        sinceGateMoved: (gate, section) => history.sinceGateMoved(gate, section, time),
      };
    },
  };
}
