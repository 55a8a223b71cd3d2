import * as v from 'valibot';
import type { SaveFormat } from '../../runtime/saves.ts';
import { LANDS, type Land } from './lands.ts';

const Score = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Schema = v.object({ best: v.object({ unicorn: Score, animal: Score, funky: Score, witch: Score }) });

export type Progress = v.InferOutput<typeof Schema>;

export const PROGRESS: SaveFormat<Progress> = {
  name: 'basket',
  version: 1,
  schema: Schema,
  empty: { best: { unicorn: 0, animal: 0, funky: 0, witch: 0 } },
  merge: (stored, other) => LANDS.reduce((merged, land) => withScore(merged, land, other.best[land]), stored),
};

export function withScore({ best }: Progress, land: Land, score: number): Progress {
  return { best: { ...best, [land]: Math.max(best[land], score) } };
}
