/** A recipe for a sound. Times are in seconds. */
export interface Instrument {
  layers: readonly Layer[];
  /** From silence to full level. Even drums take a moment, or they would click. */
  attack: number;
  /** How long the sound rings on after its written length. */
  release: number;
  /** Starts this far from the written pitch and slides onto it. */
  bend?: { semitones: number; seconds: number };
  vibrato?: { semitones: number; hertz: number };
}

/** One oscillator, or one stream of noise. */
export interface Layer {
  wave: 'sine' | 'triangle' | 'sawtooth' | 'square' | 'noise';
  level: number;
  /** Its frequency as a multiple of the note's. Struck bars and bells have odd ones. */
  ratio?: number;
  /** How long it takes to die away. Without this it lasts as long as the note is held. */
  decay?: number;
  filter?: Filter;
}

export interface Filter {
  type: 'lowpass' | 'bandpass';
  hertz: number;
  resonance?: number;
  /** Closing makes a pluck; opening makes a "wah". */
  sweep?: { hertz: number; seconds: number };
}
