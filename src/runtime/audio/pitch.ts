// A pitch is a MIDI number: one per semitone, with middle C (C4) at 60.

const NOTE_NAME = /^([A-G])([#b]?)(\d)$/;
const KEYBOARD = 'C D EF G A B';

export function isNoteName(text: string): boolean {
  return NOTE_NAME.test(text);
}

export function pitchOf(name: string): number {
  const [, letter, accidental, octave] = NOTE_NAME.exec(name) ?? [];
  if (!letter) throw new Error(`"${name}" is not a note`);
  const natural = 12 * (Number(octave) + 1) + KEYBOARD.indexOf(letter);
  if (accidental === '#') return natural + 1;
  return accidental === 'b' ? natural - 1 : natural;
}

export function hertzOf(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12);
}
