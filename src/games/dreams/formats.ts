import type { AnyFormat } from '../../runtime/saves/format.ts';
import { SHELF } from './maker/shelf/format.ts';
import { RACES } from './races/save.ts';
import {
  ASSISTS,
  DREAM_SAVE,
  GENTLE_DREAM_SAVE,
  GENTLE_RECORDS,
  GENTLE_TOGETHER_RECORDS,
  RECORDS,
  TOGETHER_RECORDS,
} from './save.ts';
import { WARDROBE } from './wardrobe/save.ts';

export const FORMATS: readonly AnyFormat[] = [
  DREAM_SAVE,
  RECORDS,
  TOGETHER_RECORDS,
  GENTLE_DREAM_SAVE,
  GENTLE_RECORDS,
  GENTLE_TOGETHER_RECORDS,
  RACES,
  ASSISTS,
  WARDROBE,
  SHELF,
];
