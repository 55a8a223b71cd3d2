// Runs in the page: renders notes through the games' own synthesiser and mixer, and measures the result.
import { createMixer } from '../../../src/runtime/audio/mixer.ts';
import { playNotes } from '../../../src/runtime/audio/synthesiser.ts';

const SAMPLE_RATE = 24_000;
const DEFAULT_VOLUMES = { music: 0.7, effects: 0.8 };

/** A new limiter takes a moment to open fully. This much is rendered first and thrown away. */
const WARM_UP_SECONDS = 0.5;

/** Returns the left and right channels, and the same again weighted as the ear weighs them. */
export async function render({ music = [], effects = [], seconds, volumes = DEFAULT_VOLUMES }) {
  const context = new OfflineAudioContext(2, (WARM_UP_SECONDS + seconds) * SAMPLE_RATE, SAMPLE_RATE);
  const mixer = createMixer(context, volumes);
  // Booked a second at a time, because nodes that are waiting their turn slow the render down.
  for (let second = 0; second < seconds; second++) {
    const isDue = ({ start }) => Math.floor(start) === second;
    void context.suspend(second).then(() => {
      playNotes(mixer.music, music.filter(isDue), WARM_UP_SECONDS);
      playNotes(mixer.effects, effects.filter(isDue), WARM_UP_SECONDS);
      return context.resume();
    });
  }
  const buffer = await context.startRendering();
  return { channels: channelsOf(buffer), weighted: channelsOf(await weigh(buffer)) };
}

/** Close to the K-weighting of broadcast loudness meters: no rumble, and 4 dB more treble. */
function weigh(buffer) {
  const context = new OfflineAudioContext(2, buffer.length, SAMPLE_RATE);
  const source = new AudioBufferSourceNode(context, { buffer });
  source
    .connect(new BiquadFilterNode(context, { type: 'highpass', frequency: 38, Q: -6 }))
    .connect(new BiquadFilterNode(context, { type: 'highshelf', frequency: 1500, gain: 4 }))
    .connect(context.destination);
  source.start();
  return context.startRendering();
}

/** Takes one part out of a recording, which saves a render. Exact while the limiter is idle, as under music. */
export function without(whole, part) {
  const subtract = (samples, side) => samples.map((sample, index) => whole.weighted[side][index] - sample);
  return { weighted: part.weighted.map(subtract) };
}

function channelsOf(buffer) {
  return [0, 1].map((index) => buffer.getChannelData(index).subarray(WARM_UP_SECONDS * SAMPLE_RATE));
}

function span(samples, from, to) {
  return samples.subarray(Math.round(from * SAMPLE_RATE), Math.round(to * SAMPLE_RATE));
}

function decibels(amplitude) {
  return Math.round(200 * Math.log10(amplitude)) / 10;
}

export function peak({ channels }) {
  let highest = 0;
  for (const samples of channels) for (const sample of samples) highest = Math.max(highest, Math.abs(sample));
  return decibels(highest);
}

export function loudness({ weighted }, from = 0, to = weighted[0].length / SAMPLE_RATE) {
  let energy = 0;
  for (const samples of weighted) for (const sample of span(samples, from, to)) energy += sample * sample;
  return decibels(Math.sqrt(energy / (2 * (to - from) * SAMPLE_RATE)));
}

/** The loudest tenth of a second, which is how a short sound is judged. */
export function loudestMoment(recording) {
  const windows = Math.floor((recording.weighted[0].length / SAMPLE_RATE - 0.1) / 0.02);
  return Math.max(
    ...Array.from({ length: windows }, (_, i) => loudness(recording, i * 0.02, i * 0.02 + 0.1)),
  );
}

/** The sharpest corner in the waveform. A click is a corner much sharper than its neighbours. */
export function sharpestCorner({ channels }, from, to) {
  const samples = span(channels[0], from, to);
  let sharpest = 0;
  for (let i = 2; i < samples.length; i++) {
    sharpest = Math.max(sharpest, Math.abs(samples[i] - 2 * samples[i - 1] + samples[i - 2]));
  }
  return decibels(sharpest);
}
