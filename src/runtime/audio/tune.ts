import { cached } from '../../sim/cached.ts';
import type { Instrument } from './instrument.ts';
import { readBars, readNotes, startingAt, type Note } from './notation.ts';

export interface Tune {
  /** The length of one time round the loop. */
  seconds: number;
  barSeconds: number;
  parts: Record<string, readonly Note[]>;
}

interface Player {
  instrument: Instrument;
  level: number;
  stepsPerBar: number;
}

interface Score<Part extends string> {
  beatsPerMinute: number;
  beatsPerBar: number;
  band: Record<Part, Player>;
  /** Played in order. A part that is left out rests; one that is shorter than the others repeats. */
  sections: Partial<Record<NoInfer<Part>, string>>[];
}

export function compose<Part extends string>(score: Score<Part>): Tune {
  const barSeconds = (score.beatsPerBar * 60) / score.beatsPerMinute;
  const parts: Record<string, Note[]> = {};
  let seconds = 0;

  for (const [index, section] of score.sections.entries()) {
    const lines = readSection(section, score.band, `Section ${index + 1}`);
    const barCount = Math.max(...lines.map(({ bars }) => bars.length));
    for (const { part, label, player, bars } of lines) {
      if (barCount % bars.length) throw new Error(`${label}: ${bars.length} bars do not fill ${barCount}`);
      const text = `${bars.join(' ')} `.repeat(barCount / bars.length);
      const notes = readNotes(text, { ...player, stepSeconds: barSeconds / player.stepsPerBar });
      (parts[part] ??= []).push(...startingAt(seconds, notes));
    }
    seconds += barCount * barSeconds;
  }
  return { seconds, barSeconds, parts };
}

const notesOf = cached((tune: Tune) => Object.values(tune.parts).flat());

/** The notes that begin from `from` up to `to`, on a clock that keeps counting as the tune loops. */
export function notesBetween(tune: Tune, from: number, to: number): Note[] {
  const notes = notesOf(tune);
  const due: Note[] = [];
  for (let lap = Math.floor(from / tune.seconds); lap * tune.seconds < to; lap++) {
    const top = lap * tune.seconds;
    const inSpan = notes.filter(({ start }) => top + start >= from && top + start < to);
    due.push(...startingAt(top, inSpan));
  }
  return due;
}

function readSection(section: Partial<Record<string, string>>, band: Record<string, Player>, name: string) {
  return Object.entries(band).flatMap(([part, player]) => {
    const text = section[part];
    const label = `${name}, ${part}`;
    return text ? [{ part, label, player, bars: readBars(text, player.stepsPerBar, label) }] : [];
  });
}
