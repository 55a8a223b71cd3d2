import type { Instrument } from './instrument.ts';
import { isNoteName, pitchOf } from './pitch.ts';

/** Times are in seconds from the start of the tune or effect. */
export interface Note {
  instrument: Instrument;
  pitch: number;
  level: number;
  start: number;
  length: number;
}

export interface Style {
  instrument: Instrument;
  level: number;
  stepSeconds: number;
}

const DRUM_PITCH = 60;
const SOFT_HIT = 0.5;

/**
 * Reads steps of equal length: `F#4` is a note, `C4+E4` a chord, `X` and `x` a hard and a soft drum hit;
 * `-` holds the step before and `.` rests.
 */
export function readNotes(text: string, { instrument, level, stepSeconds }: Style): Note[] {
  const steps = stepsOf(text);
  return steps.flatMap((step, index) => {
    if (step === '-' || step === '.') return [];
    let end = index + 1;
    while (steps[end] === '-') end++;
    return pitchesOf(step).map((pitch) => ({
      instrument,
      pitch,
      level: step === 'x' ? level * SOFT_HIT : level,
      start: index * stepSeconds,
      length: (end - index) * stepSeconds,
    }));
  });
}

/** Splits at each `|` and checks every bar, because one missing step would shift all that follows. */
export function readBars(text: string, stepsPerBar: number, partName: string): string[] {
  const bars = text.trim().replace(/\|$/, '').split('|');
  for (const [index, bar] of bars.entries()) {
    const fault = faultIn(stepsOf(bar), stepsPerBar);
    if (fault) throw new Error(`${partName}, bar ${index + 1}: ${fault}`);
  }
  return bars;
}

export function startingAt(seconds: number, notes: readonly Note[]): Note[] {
  return notes.map((note) => ({ ...note, start: seconds + note.start }));
}

function faultIn(steps: string[], stepsPerBar: number): string | null {
  if (steps.length !== stepsPerBar) return `expected ${stepsPerBar} steps, found ${steps.length}`;
  const misprint = steps.find((step) => !/^[-.Xx]$/.test(step) && !step.split('+').every(isNoteName));
  return misprint ? `"${misprint}" is not a note` : null;
}

function stepsOf(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

function pitchesOf(step: string): number[] {
  return step === 'X' || step === 'x' ? [DRUM_PITCH] : step.split('+').map(pitchOf);
}
