import type { Instrument } from './instrument.ts';

export const MUSIC_BOX: Instrument = {
  attack: 0.003,
  release: 1.2,
  layers: [
    { wave: 'sine', level: 1, decay: 2.2 },
    { wave: 'sine', level: 0.22, ratio: 3, decay: 0.6 },
    { wave: 'sine', level: 0.08, ratio: 6.27, decay: 0.12 },
  ],
};

export const CELESTA: Instrument = {
  attack: 0.004,
  release: 0.6,
  layers: [
    { wave: 'sine', level: 1, decay: 2.4 },
    { wave: 'sine', level: 0.35, ratio: 2, decay: 0.9 },
    { wave: 'sine', level: 0.14, ratio: 4, decay: 0.3 },
  ],
};

export const MARIMBA: Instrument = {
  attack: 0.003,
  release: 0.5,
  layers: [
    { wave: 'sine', level: 1, decay: 0.9 },
    { wave: 'sine', level: 0.35, ratio: 4, decay: 0.18 },
  ],
};

export const ELECTRIC_PIANO: Instrument = {
  attack: 0.006,
  release: 0.3,
  layers: [
    { wave: 'triangle', level: 1, decay: 3.5 },
    { wave: 'sine', level: 0.3, ratio: 2, decay: 1 },
  ],
};

export const PLUCKED_STRING: Instrument = {
  attack: 0.005,
  release: 0.25,
  layers: [
    {
      wave: 'sawtooth',
      level: 1,
      decay: 1.4,
      filter: { type: 'lowpass', hertz: 2400, sweep: { hertz: 700, seconds: 0.15 } },
    },
  ],
};

export const CLAVINET: Instrument = {
  attack: 0.003,
  release: 0.12,
  layers: [
    {
      wave: 'square',
      level: 0.7,
      decay: 0.9,
      filter: { type: 'lowpass', hertz: 3200, resonance: 5, sweep: { hertz: 1100, seconds: 0.12 } },
    },
  ],
};

// Both basses keep their overtones, which are all of them that a phone's speaker can play.
export const PLUCKED_BASS: Instrument = {
  attack: 0.008,
  release: 0.2,
  layers: [
    {
      wave: 'sawtooth',
      level: 1,
      decay: 2.2,
      filter: { type: 'lowpass', hertz: 1000, sweep: { hertz: 380, seconds: 0.2 } },
    },
  ],
};

export const SLAP_BASS: Instrument = {
  attack: 0.004,
  release: 0.08,
  layers: [
    {
      wave: 'sawtooth',
      level: 1,
      decay: 1.8,
      filter: { type: 'lowpass', hertz: 2800, resonance: 7, sweep: { hertz: 450, seconds: 0.11 } },
    },
  ],
};

export const WOODEN_FLUTE: Instrument = {
  attack: 0.035,
  release: 0.2,
  bend: { semitones: -0.5, seconds: 0.05 },
  vibrato: { semitones: 0.12, hertz: 5 },
  layers: [
    { wave: 'triangle', level: 1, decay: 9 },
    { wave: 'noise', level: 0.3, decay: 0.3, filter: { type: 'bandpass', hertz: 1800, resonance: 2 } },
  ],
};

export const SOFT_BRASS: Instrument = {
  attack: 0.02,
  release: 0.15,
  vibrato: { semitones: 0.1, hertz: 5.5 },
  layers: [
    {
      wave: 'sawtooth',
      level: 1,
      decay: 7,
      filter: { type: 'lowpass', hertz: 900, sweep: { hertz: 2200, seconds: 0.07 } },
    },
  ],
};

export const SOFT_PAD: Instrument = {
  attack: 0.3,
  release: 0.7,
  layers: [
    { wave: 'triangle', level: 1 },
    // Slightly sharp, so the two layers drift against each other like a choir.
    { wave: 'sawtooth', level: 0.4, ratio: 1.004, filter: { type: 'lowpass', hertz: 900 } },
  ],
};
