// Runs in the page. Every figure is in decibels, where 0 is the loudest that a speaker can play.
import { FANFARE, soundFor, START, TUNES } from '../../../src/games/basket/audio/index.ts';
import { LANDS } from '../../../src/games/basket/lands.ts';
import { notesBetween } from '../../../src/runtime/audio/tune.ts';
import { MENU_SOUNDS } from '../../../src/shell/sounds.ts';
import { loudestMoment, loudness, peak, render, sharpestCorner } from './studio.js';

const PLAIN_EVENTS = [
  'poisonCaught',
  'poisonBounced',
  'powerCaught',
  'immunityEnded',
  'wallAhead',
  'gameOver',
];

export async function measureTunes() {
  const results = {};
  for (const [name, tune] of Object.entries(TUNES)) results[name] = await measureTune(tune);
  return results;
}

async function measureTune(tune) {
  const { seconds } = tune;
  const { melody, ...backing } = tune.parts;
  const [whole, melodyAlone, backingAlone] = await Promise.all([
    render({ music: notesBetween(tune, 0, seconds + 1), seconds: seconds + 1 }),
    render({ music: melody, seconds }),
    render({ music: Object.values(backing).flat(), seconds }),
  ]);
  return {
    loudness: loudness(whole),
    peak: peak(whole),
    melody: loudness(melodyAlone),
    backing: loudness(backingAlone),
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

export async function measureEffects() {
  const effects = { start: START, fanfare: FANFARE, ...MENU_SOUNDS };
  for (const type of PLAIN_EVENTS) effects[type] = soundFor({ type }, 'witch');
  effects.immunityEnding = soundFor({ type: 'immunityEnding', secondsLeft: 3 }, 'witch');
  for (const land of LANDS) {
    effects[`${land} catch 1`] = soundFor({ type: 'treatCaught', streak: 1 }, land);
    effects[`${land} catch 10`] = soundFor({ type: 'treatCaught', streak: 10 }, land);
    effects[`${land} milestone`] = soundFor({ type: 'streakMilestone', streak: 5 }, land);
  }
  const results = {};
  for (const [name, { notes }] of Object.entries(effects)) {
    results[name] = loudestMoment(await render({ effects: notes, seconds: 1.5 }));
  }
  return results;
}

/** Worse than any real run: full volume, eight catches a second, and every other effect at once, twice. */
export async function measurePileUp() {
  const results = {};
  for (const land of LANDS) {
    const at = (time, event) => soundFor(event, land).notes.map((n) => ({ ...n, start: time + n.start }));
    const catches = Array.from({ length: 24 }, (_, i) => at(i / 8, { type: 'treatCaught', streak: i + 1 }));
    const others = [...PLAIN_EVENTS, 'streakMilestone', 'immunityEnding'].flatMap((type) =>
      [0, 2].map((time) => at(time, { type, streak: 100, secondsLeft: 1 })),
    );
    const music = notesBetween(TUNES[land], 0, 4);
    const effects = [...catches, ...others].flat();
    results[land] = peak(await render({ music, effects, seconds: 4, volumes: { music: 1, effects: 1 } }));
  }
  return results;
}
