import * as v from 'valibot';
import { Count, type SaveFormat } from '../../runtime/saves.ts';
import { LANDS, type Land } from './lands.ts';

const Schema = v.object({ best: v.object({ unicorn: Count, animal: Count, funky: Count, witch: Count }) });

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
