import { cached } from '../../sim/cached.ts';

const ROOM_SECONDS = 0.9;

/** A second of hiss, shared by every drum and breath. */
export const whiteNoise = cached((context: BaseAudioContext) => createNoise(context, 1, 1, () => 1));

/** How a small room answers a clap: noise that dies away, different in each ear. */
export function roomEcho(context: BaseAudioContext): AudioBuffer {
  return createNoise(context, 2, ROOM_SECONDS, (progress) => (1 - progress) ** 4);
}

function createNoise(
  context: BaseAudioContext,
  channels: number,
  seconds: number,
  levelAt: (progress: number) => number,
): AudioBuffer {
  const buffer = context.createBuffer(channels, Math.round(seconds * context.sampleRate), context.sampleRate);
  // A fixed sequence (Park and Miller's), so that the room sounds the same on every visit.
  let seed = 1;
  for (let channel = 0; channel < channels; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let index = 0; index < samples.length; index++) {
      seed = (seed * 48271) % 0x7fffffff;
      samples[index] = (seed / 0x40000000 - 1) * levelAt(index / samples.length);
    }
  }
  return buffer;
}
