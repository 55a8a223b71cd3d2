// Runs in the page: renders notes through the games' own synthesiser and mixer, and measures the result.
import { createMixer } from '../../../src/runtime/audio/mixer.ts';
import { playNotes } from '../../../src/runtime/audio/synthesiser.ts';

const SAMPLE_RATE = 24_000;
const DEFAULT_VOLUMES = { music: 0.7, effects: 0.8 };

/** A new limiter takes a moment to open fully. This much is rendered first and thrown away. */
const WARM_UP_SECONDS = 0.5;

/**
 * Returns the left and right channels, and the same again weighted as the ear weighs them. `stems` is music
 * in groups of notes, each also recorded alone on its way into the mixer, which saves a render for each.
 */
export async function render({ music = [], stems = [], effects = [], seconds, volumes = DEFAULT_VOLUMES }) {
  const channelCount = 2 + stems.length;
  const context = new OfflineAudioContext(
    channelCount,
    (WARM_UP_SECONDS + seconds) * SAMPLE_RATE,
    SAMPLE_RATE,
  );
  const mixer = createMixer(context, volumes);
  const tracks = [
    [mixer.music, music],
    [mixer.effects, effects],
    ...stems.map((notes, index) => [tap(mixer.music, 2 + index), notes]),
  ];
  // Booked a second at a time, because nodes that are waiting their turn slow the render down.
  for (let second = 0; second < seconds; second++) {
    const isDue = ({ start }) => Math.floor(start) === second;
    void context.suspend(second).then(() => {
      for (const [input, notes] of tracks) playNotes(input, notes.filter(isDue), WARM_UP_SECONDS);
      return context.resume();
    });
  }
  const buffer = await context.startRendering();
  const [left, right, ...alone] = channelsOf(await weigh(buffer));
  return {
    channels: channelsOf(buffer).slice(0, 2),
    weighted: [left, right],
    stems: alone.map((samples) => ({ weighted: [samples] })),
  };
}

/** An input to `bus` that is also recorded on a channel of its own. */
function tap(bus, channel) {
  const { context } = bus;
  const { destination } = context;
  destination.channelInterpretation = 'discrete';
  const input = new GainNode(context);
  input.connect(bus);
  input
    .connect(new ChannelMergerNode(context, { numberOfInputs: channel + 1 }), 0, channel)
    .connect(destination);
  return input;
}

/** Close to the K-weighting of broadcast loudness meters: no rumble, and 4 dB more treble. */
function weigh(buffer) {
  const context = new OfflineAudioContext(buffer.numberOfChannels, buffer.length, SAMPLE_RATE);
  const source = new AudioBufferSourceNode(context, { buffer });
  source
    .connect(new BiquadFilterNode(context, { type: 'highpass', frequency: 38, Q: -6 }))
    .connect(new BiquadFilterNode(context, { type: 'highshelf', frequency: 1500, gain: 4 }))
    .connect(context.destination);
  source.start();
  return context.startRendering();
}

function channelsOf(buffer) {
  return Array.from({ length: buffer.numberOfChannels }, (_, index) =>
    buffer.getChannelData(index).subarray(WARM_UP_SECONDS * SAMPLE_RATE),
  );
}

function span(samples, from, to) {
  return samples.subarray(Math.round(from * SAMPLE_RATE), Math.round(to * SAMPLE_RATE));
}

function decibels(amplitude) {
  return Math.round(200 * Math.log10(amplitude)) / 10;
}

export function peak({ channels }) {
  let highest = 0;
  for (const samples of channels) {
    for (let i = 0; i < samples.length; i++) highest = Math.max(highest, Math.abs(samples[i]));
  }
  return decibels(highest);
}

export function loudness({ weighted }, from = 0, to = weighted[0].length / SAMPLE_RATE) {
  let energy = 0;
  for (const channel of weighted) {
    const samples = span(channel, from, to);
    for (let i = 0; i < samples.length; i++) energy += samples[i] * samples[i];
  }
  return decibels(Math.sqrt(energy / (weighted.length * (to - from) * SAMPLE_RATE)));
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
