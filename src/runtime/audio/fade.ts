/** Web Audio's fades never finish. After this many time constants one is 60 dB down, which will do. */
export const TIME_CONSTANTS_TO_SILENCE = 7;

/** Glides from wherever the level is, even in the middle of another fade, because a jump would click. */
export function fade({ context, gain }: GainNode, level: number, seconds: number): void {
  const now = context.currentTime;
  gain.cancelScheduledValues(now);
  gain.setTargetAtTime(level, now, seconds / TIME_CONSTANTS_TO_SILENCE);
  // The glide only ever gets close, and zero has to mean silence.
  gain.setValueAtTime(level, now + seconds);
}
