import type { Answer } from '../../../runtime/answers.ts';
import type { Instrument } from '../../../runtime/audio/instrument.ts';
import { CELESTA, MARIMBA, MUSIC_BOX } from '../../../runtime/audio/instruments.ts';
import { loose, phrase } from '../../../runtime/audio/phrase.ts';

/** A round voice that slides onto each note from so many semitones away. */
function whistle(semitones: number, seconds: number, quaver = 0.2): Instrument {
  return {
    attack: 0.02,
    release: 0.1,
    bend: { semitones, seconds },
    vibrato: { semitones: quaver, hertz: 7 },
    layers: [{ wave: 'triangle', level: 1 }],
  };
}

/** A reedy voice whose mouth opens up to `hertz`, and which shakes by `quaver` semitones. */
function throat(semitones: number, hertz: number, quaver: number): Instrument {
  const filter = { type: 'lowpass', hertz: 450, resonance: 5, sweep: { hertz, seconds: 0.12 } } as const;
  return {
    attack: 0.025,
    release: 0.1,
    bend: { semitones, seconds: 0.14 },
    vibrato: { semitones: quaver, hertz: 15 },
    layers: [{ wave: 'sawtooth', level: 1, filter }],
  };
}

function call(move: Answer['move'], voice: Instrument, level: number, step: number, notes: string): Answer {
  return { move, sound: loose(phrase(voice, level, step, notes), 1) };
}

// What each creature does and says when it is tapped.
export const NEIGH = call('hop', throat(-4, 2400, 1.3), 0.17, 0.09, 'A5 - - G5 E5 D5 A4 -');
export const WHINNY = call('rock', throat(-3, 3000, 1.3), 0.17, 0.07, 'D6 - B5 A5 G5');
export const BLEAT = call('shiver', throat(1, 2000, 0.9), 0.2, 0.1, 'A4 - - - -');
export const SQUEAK = call('hop', whistle(-7, 0.06), 0.18, 0.07, 'D6 . G6');
export const CHATTER = call('rock', whistle(-9, 0.08), 0.22, 0.08, 'G4 . G4 . D5 . G5 A5');
export const SQUAWK = call('somersault', throat(5, 2800, 0.5), 0.19, 0.08, 'D5 - . D5 -');
export const GRUNT = call('hop', throat(4, 700, 0.6), 0.28, 0.1, 'D3 . D3 . A2 -');
export const GROWL = call('rock', throat(-5, 1100, 2), 0.24, 0.12, 'G3 - - D3 -');
export const HUM = call('shiver', whistle(-3, 0.15), 0.24, 0.16, 'D4 - A4 -');
export const YAWN = call('stretch', whistle(9, 0.7), 0.22, 0.2, 'A3 - - - -');
export const TRUMPET = call('hop', throat(-7, 2600, 0.3), 0.16, 0.09, 'G4 . D5 - - -');
export const SCRATCH = call('stretch', throat(-12, 3000, 0), 0.21, 0.07, 'D4 A3 . D4 A3 . A4 -');
export const MIAOW = call('stretch', throat(-4, 2200, 0.1), 0.17, 0.12, 'A5 - G5 -');
export const HOOT = call('rock', whistle(2, 0.08), 0.24, 0.12, 'A4 . . G4 - -');
export const BOO = call('somersault', whistle(-7, 0.35, 0.9), 0.2, 0.18, 'D5 - - A4 -');
export const CACKLE = call('somersault', throat(3, 2600, 0.4), 0.26, 0.06, 'A5 . A5 . G5 . G5 . D5');
export const CROAK = call('hop', throat(-6, 900, 3), 0.26, 0.07, 'G3 - . D4 -');
export const FLUTTER = call('somersault', MUSIC_BOX, 0.16, 0.05, 'G5 A5 D6 A5 D6 G6');
export const LULL = call('rock', CELESTA, 0.22, 0.14, 'D6 A5 G5 - A5');
export const GIGGLE = call('hop', MARIMBA, 0.28, 0.07, 'D5 G5 D5 G5 A5 D6');
