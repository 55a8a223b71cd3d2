import * as v from 'valibot';
import { PAD_BUTTONS } from '../../runtime/input/gamepad.ts';
import { migration, Speed, type SaveFormat } from '../../runtime/saves/format.ts';

const Volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const Binding = v.object({
  keys: v.pipe(v.array(v.string()), v.readonly()),
  pad: v.pipe(v.array(v.picklist(PAD_BUTTONS)), v.readonly()),
});

const Schema = v.object({
  music: Volume,
  effects: Volume,
  speed: Speed,
  /** Null follows the system. */
  reducedMotion: v.nullable(v.boolean()),
  /** Null reads aloud in gentle play only. */
  readAloud: v.nullable(v.boolean()),
  /** By game, then by action. */
  controls: v.record(v.string(), v.record(v.string(), Binding)),
});

export type Settings = v.InferOutput<typeof Schema>;

export const SETTINGS: SaveFormat<Settings> = {
  name: 'settings',
  migrations: [migration(v.looseObject({}), (settings) => ({ ...settings, readAloud: null }))],
  schema: Schema,
  empty: { music: 0.7, effects: 0.8, speed: 1, reducedMotion: null, readAloud: null, controls: {} },
  merge: (stored, chosen) => ({ ...chosen, controls: { ...stored.controls, ...chosen.controls } }),
  isPreference: true,
};
