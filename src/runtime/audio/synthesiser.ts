import { TIME_CONSTANTS_TO_SILENCE } from './fade.ts';
import type { Filter, Instrument, Layer } from './instrument.ts';
import { whiteNoise } from './noise.ts';
import type { Note } from './notation.ts';
import { hertzOf } from './pitch.ts';

const CENTS_PER_SEMITONE = 100;

/** Schedules notes, counting their start times from `origin` on the audio clock. */
export function playNotes(output: AudioNode, notes: readonly Note[], origin: number): void {
  for (const note of notes) {
    for (const layer of note.instrument.layers) playLayer(output, layer, note, origin + note.start);
  }
}

function playLayer(output: AudioNode, layer: Layer, note: Note, start: number): void {
  const { context } = output;
  const { attack, release } = note.instrument;
  const peak = start + attack;
  const letGo = Math.max(peak, start + note.length);
  const end = Math.min(letGo + release, peak + (layer.decay ?? Infinity));

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(note.level * layer.level, peak);
  if (layer.decay) envelope.gain.setTargetAtTime(0, peak, layer.decay / TIME_CONSTANTS_TO_SILENCE);
  if (letGo < end) {
    const ring = Math.min(release, layer.decay ?? Infinity);
    envelope.gain.setTargetAtTime(0, letGo, ring / TIME_CONSTANTS_TO_SILENCE);
  }

  const source = createSource(context, layer, note.pitch);
  if (source instanceof OscillatorNode) inflect(source, note.instrument, start, end);
  const tone = layer.filter ? source.connect(createFilter(context, layer.filter, start)) : source;
  tone.connect(envelope).connect(output);
  source.addEventListener('ended', () => envelope.disconnect());
  source.start(start);
  source.stop(end);
}

function createSource(context: BaseAudioContext, { wave, ratio = 1 }: Layer, pitch: number) {
  return wave === 'noise'
    ? new AudioBufferSourceNode(context, { buffer: whiteNoise(context), loop: true })
    : new OscillatorNode(context, { type: wave, frequency: hertzOf(pitch) * ratio });
}

function inflect(oscillator: OscillatorNode, { bend, vibrato }: Instrument, start: number, end: number) {
  const { context, detune } = oscillator;
  if (bend) {
    detune.setValueAtTime(bend.semitones * CENTS_PER_SEMITONE, start);
    detune.linearRampToValueAtTime(0, start + bend.seconds);
  }
  if (vibrato) {
    const wave = new OscillatorNode(context, { frequency: vibrato.hertz });
    wave.connect(new GainNode(context, { gain: vibrato.semitones * CENTS_PER_SEMITONE })).connect(detune);
    wave.start(start);
    wave.stop(end);
  }
}

function createFilter(context: BaseAudioContext, filter: Filter, start: number): BiquadFilterNode {
  const { type, hertz, resonance = 1, sweep } = filter;
  const node = new BiquadFilterNode(context, { type, frequency: hertz, Q: resonance });
  if (sweep) {
    node.frequency.setValueAtTime(hertz, start);
    node.frequency.exponentialRampToValueAtTime(sweep.hertz, start + sweep.seconds);
  }
  return node;
}
