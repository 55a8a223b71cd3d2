// Runs in the page. Every figure is in decibels, where 0 is the loudest that a speaker can play.
import { startingAt } from '../../../src/runtime/audio/notation.ts';
import { notesBetween } from '../../../src/runtime/audio/tune.ts';
import { SENT } from '../../../src/shell/share/sounds.ts';
import { MENU_SOUNDS } from '../../../src/shell/ui/sounds.ts';
import { EFFECTS, PILE_UPS, TINY_EFFECTS, TUNES } from '../../runtime/audio/soundtracks.js';
import { loudestMoment, loudness, peak, render, sharpestCorner } from './studio.js';

export const measureTunes = () => measureEach(TUNES, measureTune);
export const measureEffects = () => measureEach({ ...MENU_SOUNDS, sent: SENT, ...EFFECTS }, measureEffect);
export const measureTinyEffects = () => measureEach(TINY_EFFECTS, measureEffect);
export const measurePileUps = () => measureEach(PILE_UPS, measurePileUp);

async function measureEach(subjects, measure) {
  const results = Object.entries(subjects).map(async ([name, subject]) => [name, await measure(subject)]);
  return Object.fromEntries(await Promise.all(results));
}

async function measureTune(tune) {
  const { seconds } = tune;
  const { melody, ...backing } = tune.parts;
  const stems = [{ melody }, backing].map((parts) => notesBetween({ ...tune, parts }, 0, seconds + 1));
  const whole = await render({ stems, seconds: seconds + 1 });
  return {
    loudness: loudness(whole),
    peak: peak(whole),
    melodyLead: Number((loudness(whole.stems[0]) - loudness(whole.stems[1])).toFixed(1)),
    firstLap: loudness(whole, 0, 1),
    secondLap: loudness(whole, seconds, seconds + 1),
    loopEdge: await measureLoopEdge(tune),
  };
}

/** How much sharper the waveform is at the loop than elsewhere in the two bars either side of it. */
async function measureLoopEdge(tune) {
  const loop = 2 * tune.barSeconds;
  const from = tune.seconds - loop;
  const music = notesBetween(tune, from, tune.seconds + loop).map((note) => ({
    ...note,
    start: note.start - from,
    // Hiss is all corners, and would hide a click.
    instrument: { ...note.instrument, layers: note.instrument.layers.filter(({ wave }) => wave !== 'noise') },
  }));
  const recording = await render({ music, seconds: 2 * loop });
  const corner = (start, end) => sharpestCorner(recording, start, end);
  const elsewhere = Math.max(corner(0, loop - 0.05), corner(loop + 0.05, 2 * loop));
  return Number((corner(loop - 0.05, loop + 0.05) - elsewhere).toFixed(1));
}

/** A low, pure note has no corners of its own, so any at its ends come from the envelope. */
export async function measureNoteEdges() {
  const instrument = { attack: 0.003, release: 0.1, layers: [{ wave: 'sine', level: 1 }] };
  // Its length ends on a crest of the wave, where a cut would be worst.
  const note = { instrument, pitch: 45, level: 0.5, start: 0, length: 22.25 / 110 };
  const recording = await render({ effects: [note], seconds: 0.5 });
  return { peak: peak(recording), corner: sharpestCorner(recording, 0, 0.5) };
}

async function measureEffect({ notes }) {
  const seconds = Math.max(...notes.map(({ start }) => start)) + 0.5;
  return loudestMoment(await render({ effects: notes, seconds }));
}

async function measurePileUp({ tune, cues }) {
  const music = notesBetween(tune, 0, 4);
  const effects = cues.flatMap(([time, { notes }]) => startingAt(time, notes));
  return peak(await render({ music, effects, seconds: 4, volumes: { music: 1, effects: 1 } }));
}
