import { fade } from './fade.ts';
import { playNotes } from './synthesiser.ts';
import { notesBetween, type Tune } from './tune.ts';

export interface Sequencer {
  /** Fades out, and returns the place in the tune to carry on from. */
  stop(): number;
}

// Timers are too uneven to play notes, so each one books the next few on the audio clock.
const TIMER_MILLISECONDS = 100;
const LOOK_AHEAD_SECONDS = 0.35;
const LEAD_IN_SECONDS = 0.1;
const FADE_OUT_SECONDS = 0.5;

/** Loops a tune, beginning `place` seconds into it. */
export function startSequencer(output: AudioNode, tune: Tune, place: number): Sequencer {
  const { context } = output;
  const fader = new GainNode(context);
  fader.connect(output);

  const origin = context.currentTime + LEAD_IN_SECONDS - place;
  let bookedUntil = place;

  function bookNotes(): void {
    const now = context.currentTime - origin;
    // After a late timer the missed notes are skipped, or they would all sound at once.
    const from = Math.max(bookedUntil, now);
    bookedUntil = now + LOOK_AHEAD_SECONDS;
    playNotes(fader, notesBetween(tune, from, bookedUntil), origin);
  }

  bookNotes();
  const timer = setInterval(bookNotes, TIMER_MILLISECONDS);

  return {
    stop() {
      clearInterval(timer);
      fade(fader, 0, FADE_OUT_SECONDS);
      return Math.max(place, context.currentTime - origin) % tune.seconds;
    },
  };
}
