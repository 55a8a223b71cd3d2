/** Two bass notes, then three close ones for the hand above. */
const SHAPES: Record<string, string> = {
  C: 'C3 G2 G3 C4 E4',
  D: 'D3 A2 A3 D4 F#4',
  Dm: 'D3 A2 A3 D4 F4',
  E: 'E2 B2 G#3 B3 E4',
  Em: 'E2 B2 G3 B3 E4',
  F: 'F2 C3 A3 C4 F4',
  Fm: 'F2 C3 Ab3 C4 F4',
  G: 'G2 D3 G3 B3 D4',
  Gm: 'G2 D3 G3 Bb3 D4',
  G7: 'G2 D3 B3 D4 F4',
  Gsus: 'G2 D3 G3 C4 D4',
  Am: 'A2 E2 A3 C4 E4',
  Bb: 'Bb2 F2 Bb3 D4 F4',
  Bm: 'B2 F#2 B3 D4 F#4',
};

/**
 * A section with one chord to a bar. Each backing part is one bar's pattern, in which 1 to 5 stand for
 * the notes of the chord's shape and each `'` lifts one by an octave.
 */
export function arrange(
  { melody, chords }: { melody: string; chords: string },
  backing: Record<string, string>,
): Record<string, string> {
  const lines = Object.entries(backing).map(([part, pattern]) => {
    const bars = chords.split(' ').map((chord) => pick(chord, pattern));
    return [part, bars.join('|')] as const;
  });
  return { melody, ...Object.fromEntries(lines) };
}

function pick(chord: string, pattern: string): string {
  return pattern.replace(/(\d)('*)/g, (_, place: string, lifts: string) => {
    const note = SHAPES[chord]?.split(' ')[Number(place) - 1];
    if (!note) throw new Error(`Chord "${chord}" has no note ${place}`);
    return note.replace(/\d/, (octave) => String(Number(octave) + lifts.length));
  });
}
