// Runs in the page: a real speaker, unlocked by a real click, with a meter on everything it sends out.
import { MENU_TUNE } from '../../../src/games/basket/audio/tunes/menu.ts';
import { createSpeaker } from '../../../src/runtime/audio/speaker.ts';

let meter;

window.AudioContext = class extends AudioContext {
  constructor() {
    super();
    meter = new AnalyserNode(this);
  }
  get destination() {
    return meter;
  }
};

export const speaker = createSpeaker(() => 'en');
speaker.setTune(MENU_TUNE);
document.querySelector('button').addEventListener('mousedown', () => speaker.unlock());

export function status() {
  if (meter?.context.state !== 'running') return 'asleep';
  const samples = new Float32Array(meter.fftSize);
  meter.getFloatTimeDomainData(samples);
  return samples.some((sample) => Math.abs(sample) > 1e-6) ? 'sounding' : 'silent';
}
