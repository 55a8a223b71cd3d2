import { useMemo } from 'react';
import { KINDS } from '../rules/kinds.ts';
import { useHomeWords, type HomeWords } from '../words/home.ts';
import { useFarmWords, type FarmWords } from '../words/index.ts';
import { rareOf, type Cross, type Flower } from './rules/flowers.ts';

/** Home's own words, and the waves', which name the kinds that grow in both. */
export interface Wording {
  t: HomeWords;
  farm: FarmWords;
}

export function useWording(): Wording {
  const [t, farm] = [useHomeWords(), useFarmWords()];
  return useMemo(() => ({ t, farm }), [t, farm]);
}

export function nameOfFlower({ t, farm }: Wording, flower: Flower): string {
  const kind = KINDS.find((each) => each === flower || rareOf(each) === flower);
  if (!kind) return t(`home.crosses.${flower as Cross}`);
  return farm(kind === flower ? `kinds.${kind}.name` : `kinds.${kind}.rareName`);
}
