import * as v from 'valibot';
import type { SaveFormat } from '../runtime/saves.ts';

const Volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const Schema = v.object({ music: Volume, effects: Volume });

export type Settings = v.InferOutput<typeof Schema>;

export const SETTINGS: SaveFormat<Settings> = {
  name: 'settings',
  version: 1,
  schema: Schema,
  empty: { music: 0.7, effects: 0.8 },
  merge: (_stored, chosenHere) => chosenHere,
};
