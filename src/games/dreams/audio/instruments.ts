import type { Instrument } from '../../../runtime/audio/instrument.ts';

/** A round tone that slides onto its note from `semitones` away. */
export function slide(semitones: number, seconds: number): Instrument {
  return {
    attack: 0.01,
    release: 0.15,
    bend: { semitones, seconds },
    layers: [{ wave: 'triangle', level: 1, decay: seconds * 6 }],
  };
}

/** Moving air, whose colour sweeps between two frequencies. */
export function air(hertz: number, to: number, seconds: number): Instrument {
  return {
    attack: seconds / 4,
    release: seconds,
    layers: [{ wave: 'noise', level: 1, filter: { type: 'bandpass', hertz, sweep: { hertz: to, seconds } } }],
  };
}

/** A nightmare's voice, or with a fast quaver a sheep's. */
export function voice(semitones: number, seconds: number, quaverHertz: number): Instrument {
  return {
    attack: 0.04,
    release: 0.2,
    bend: { semitones, seconds },
    vibrato: { semitones: 0.7, hertz: quaverHertz },
    layers: [{ wave: 'sawtooth', level: 1, filter: { type: 'lowpass', hertz: 1200, resonance: 4 } }],
  };
}

export const PILLOW: Instrument = {
  attack: 0.006,
  release: 0.2,
  bend: { semitones: 8, seconds: 0.06 },
  layers: [
    { wave: 'sine', level: 1, decay: 0.3 },
    { wave: 'noise', level: 1, decay: 0.25, filter: { type: 'lowpass', hertz: 1100 } },
  ],
};
