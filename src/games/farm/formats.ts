import type { AnyFormat } from '../../runtime/saves/format.ts';
import { HOME } from './home/save.ts';
import { ALBUM, GARDEN_SAVE, GENTLE_BEST, GENTLE_GARDEN_SAVE, SHARED_BESTS } from './save.ts';

export const FORMATS: readonly AnyFormat[] = [
  GARDEN_SAVE,
  ALBUM,
  GENTLE_GARDEN_SAVE,
  GENTLE_BEST,
  SHARED_BESTS,
  HOME,
];
