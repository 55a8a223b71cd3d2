import { WOOD_BLOCK } from '../../../runtime/audio/drums.ts';
import type { Filter, Instrument } from '../../../runtime/audio/instrument.ts';
import { after, loose, phrase, together } from '../../../runtime/audio/phrase.ts';
import { DROPLET, KALIMBA, OCARINA, SOIL } from './instruments.ts';

/** A buzz through a mouth that opens or closes. */
export function throat(from: number, to: number, seconds: number, rest: Partial<Instrument>): Instrument {
  const filter: Filter = { type: 'lowpass', hertz: from, resonance: 4, sweep: { hertz: to, seconds } };
  return { attack: 0.02, release: 0.1, layers: [{ wave: 'sawtooth', level: 1, filter }], ...rest };
}

const MEW = throat(2800, 800, 0.5, { attack: 0.08, bend: { semitones: 4, seconds: 0.45 } });
const WOOF = throat(1400, 400, 0.1, { bend: { semitones: 5, seconds: 0.08 } });
const QUACK = throat(2400, 1100, 0.12, { bend: { semitones: 2, seconds: 0.1 } });
const BLEAT = throat(900, 1800, 0.15, { vibrato: { semitones: 0.9, hertz: 9 } });
const HUM = throat(1000, 1500, 0.5, { attack: 0.1, vibrato: { semitones: 0.6, hertz: 22 } });
const SLIDE: Instrument = { ...OCARINA, bend: { semitones: -9, seconds: 0.25 } };

/** What the garden's living things say when they are tapped. */
export const CALLS = {
  cat: loose(phrase(MEW, 0.21, 0.5, 'D5')),
  /** Two knocks, and the puppy who answers them. */
  door: loose(
    together(phrase(WOOD_BLOCK, 0.3, 0.12, 'C4 C4'), after(0.35, phrase(WOOF, 0.27, 0.1, 'A3 . C4'))),
  ),
  duck: loose(phrase(QUACK, 0.24, 0.11, 'D4 . C4')),
  sheep: loose(phrase(BLEAT, 0.23, 0.55, 'E4')),
  bee: loose(phrase(HUM, 0.23, 0.35, 'G3 A3')),
  bird: loose(phrase(DROPLET, 0.26, 0.07, 'E6 G6 . E6 A6 G6')),
  /** One bounce for each of its three hops. */
  rabbit: loose(phrase(SLIDE, 0.22, 0.2, 'G4 . A4 . C5')),
  hedgehog: loose(
    together(phrase(SOIL, 0.3, 0.09, 'A4 A4 . A4'), phrase(DROPLET, 0.26, 0.09, '. . . . . D6')),
  ),
  snail: loose(phrase(SLIDE, 0.24, 0.6, 'E4')),
  swing: phrase(SLIDE, 0.2, 0.3, 'G5 E5 G5 E5'),
  farmer: phrase(OCARINA, 0.22, 0.13, 'G5 - E5 . G5 C6'),
};

/** A giggle on one note, so that a row of flowers is a scale to play. */
export const giggleOn = (note: string) => phrase(KALIMBA, 0.24, 0.09, `${note} ${note} ${note}`);
