import type { Instrument } from '../../../runtime/audio/instrument.ts';

export const OCARINA: Instrument = {
  attack: 0.05,
  release: 0.3,
  bend: { semitones: -0.3, seconds: 0.06 },
  vibrato: { semitones: 0.08, hertz: 4.6 },
  layers: [
    { wave: 'sine', level: 1, decay: 10 },
    { wave: 'triangle', level: 0.1, ratio: 2, decay: 5 },
  ],
};

export const KALIMBA: Instrument = {
  attack: 0.004,
  release: 0.9,
  layers: [
    { wave: 'sine', level: 1, decay: 2 },
    { wave: 'sine', level: 0.14, ratio: 5.4, decay: 0.12 },
  ],
};

export const NYLON_GUITAR: Instrument = {
  attack: 0.008,
  release: 0.8,
  layers: [
    {
      wave: 'sawtooth',
      level: 1,
      decay: 2.4,
      filter: { type: 'lowpass', hertz: 1300, sweep: { hertz: 520, seconds: 0.18 } },
    },
  ],
};

/** A bubble's pitch rises as it nears the surface, which is what makes a drip sound wet. */
export const DROPLET: Instrument = {
  attack: 0.004,
  release: 0.2,
  bend: { semitones: -7, seconds: 0.04 },
  layers: [{ wave: 'sine', level: 1, decay: 0.3 }],
};

export const WIND_CHIME: Instrument = {
  attack: 0.015,
  release: 0.6,
  layers: [{ wave: 'sine', level: 1, decay: 0.6 }],
};

export const WATER: Instrument = {
  attack: 0.12,
  release: 0.6,
  layers: [
    {
      wave: 'noise',
      level: 1,
      filter: { type: 'bandpass', hertz: 1300, resonance: 2, sweep: { hertz: 2600, seconds: 0.6 } },
    },
  ],
};

export const SOIL: Instrument = {
  attack: 0.008,
  release: 0.15,
  bend: { semitones: 5, seconds: 0.05 },
  layers: [
    { wave: 'sine', level: 1, decay: 0.25 },
    { wave: 'noise', level: 1, decay: 0.2, filter: { type: 'bandpass', hertz: 900 } },
  ],
};
