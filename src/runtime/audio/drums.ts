import type { Instrument } from './instrument.ts';

export const KICK: Instrument = {
  attack: 0.003,
  release: 0.2,
  bend: { semitones: 22, seconds: 0.06 },
  layers: [{ wave: 'sine', level: 1, ratio: 0.22, decay: 0.35 }],
};

export const CLAP: Instrument = {
  attack: 0.004,
  release: 0.2,
  layers: [{ wave: 'noise', level: 1, decay: 0.22, filter: { type: 'bandpass', hertz: 1500 } }],
};

export const SHAKER: Instrument = {
  attack: 0.012,
  release: 0.1,
  layers: [{ wave: 'noise', level: 1, decay: 0.12, filter: { type: 'bandpass', hertz: 6500, resonance: 2 } }],
};

/** Tuned, so write it with notes. */
export const HAND_DRUM: Instrument = {
  attack: 0.002,
  release: 0.25,
  bend: { semitones: 4, seconds: 0.03 },
  layers: [
    { wave: 'sine', level: 1, decay: 0.35 },
    { wave: 'noise', level: 0.5, decay: 0.05, filter: { type: 'bandpass', hertz: 1400 } },
  ],
};

/** Tuned, so write it with notes. */
export const WOOD_BLOCK: Instrument = {
  attack: 0.002,
  release: 0.15,
  layers: [
    { wave: 'sine', level: 1, decay: 0.2 },
    { wave: 'sine', level: 0.35, ratio: 2.6, decay: 0.07 },
  ],
};
