import { TICK_SECONDS, toTicks } from '../../../sim/game.ts';
import { approach } from '../../../sim/math.ts';
import type { DreamState } from '../rules/state.ts';
import { middleOf } from '../rules/together/partners.ts';
import type { DreamRecording } from '../rules/trial.ts';
import { createPresses } from '../view/ghosts/presses.ts';
import { createGhost } from './ghost.ts';
import type { Act } from './stage.ts';

export type Actor = ReturnType<typeof createActor>;

const FADE_SECONDS = 0.35;
/** Between one time and the next, so that the end of an act is not taken for its beginning. */
const REST_SECONDS = 0.5;
/** The recording has to be played up to the act. This many ticks of it fit in one of the player's. */
const SKIPPED_TICKS = 30;

/** A ghost that plays one act once: it fades in where the act begins, and out where it ends. */
export function createActor(stage: DreamState, recording: DreamRecording, act: Act) {
  const ghost = createGhost(stage, recording);
  const presses = createPresses();
  let strength = 0;
  let rested = 0;
  let isLeaving = false;
  let isMoving = false;

  return {
    act,
    ghost,
    presses,
    strength: () => strength,
    /** Where it is, while it can be seen. */
    place: () => (strength > 0 ? middleOf(stage.players) : undefined),
    /** It stands still while it fades in. */
    isMoving: () => isMoving,
    isGone: () => rested >= toTicks(REST_SECONDS),
    leave: () => void (isLeaving = true),

    tick(): void {
      for (let skipped = 0; skipped < SKIPPED_TICKS && ghost.ticks() < act.from; skipped++) ghost.tick();
      if (ghost.ticks() < act.from) return;
      isLeaving ||= ghost.ticks() >= act.to;
      strength = approach(strength, isLeaving ? 0 : 1, TICK_SECONDS / FADE_SECONDS);
      isMoving ||= strength === 1;
      if (strength === 0) rested += 1;
      else if (isMoving) {
        ghost.tick();
        presses.note(ghost.inputs());
      }
    },
  };
}
