import { fade } from './fade.ts';
import { roomEcho } from './noise.ts';

/** Slider positions, from 0 to 1. */
export interface Volumes {
  music: number;
  effects: number;
}

export interface Mixer {
  music: AudioNode;
  effects: AudioNode;
  setVolumes(volumes: Volumes): void;
  disconnect(): void;
}

const FADE_SECONDS = 0.12;
const ROOM_LEVEL = 0.4;
const ROOM_BRIGHTNESS_HERTZ = 3500;
const LIMITER = { threshold: -8, knee: 0, ratio: 20, attack: 0.001, release: 0.15 };

/** The browser's limiter turns everything up afterwards, and lets the very tips of peaks through. */
const HEADROOM = 0.85;

/** Music and effects each have a volume, and then share one room and one limiter. */
export function createMixer(context: BaseAudioContext, volumes: Volumes): Mixer {
  const music = new GainNode(context, { gain: gainFor(volumes.music) });
  const effects = new GainNode(context, { gain: gainFor(volumes.effects) });
  const softWalls = new BiquadFilterNode(context, { frequency: ROOM_BRIGHTNESS_HERTZ });
  const limiter = new DynamicsCompressorNode(context, LIMITER);
  const output = new GainNode(context, { gain: HEADROOM });

  for (const bus of [music, effects]) {
    bus.connect(limiter);
    bus.connect(softWalls);
  }
  softWalls
    .connect(new ConvolverNode(context, { buffer: roomEcho(context) }))
    .connect(new GainNode(context, { gain: ROOM_LEVEL }))
    .connect(limiter);
  limiter.connect(output).connect(context.destination);

  return {
    music,
    effects,
    setVolumes(next) {
      fade(music, gainFor(next.music), FADE_SECONDS);
      fade(effects, gainFor(next.effects), FADE_SECONDS);
    },
    disconnect: () => output.disconnect(),
  };
}

/** Squared, so that halfway along the slider sounds about half as loud. */
function gainFor(volume: number): number {
  return volume ** 2;
}
