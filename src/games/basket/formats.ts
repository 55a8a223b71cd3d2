import type { AnyFormat } from '../../runtime/saves/format.ts';
import { JOURNEYS } from './adventure/save.ts';
import { DAYS } from './daily/save.ts';
import { KEEPSAKES } from './prizes/save.ts';
import { BESTS, PICNICS, TOGETHER } from './save.ts';

export const FORMATS: readonly AnyFormat[] = [BESTS, PICNICS, TOGETHER, DAYS, JOURNEYS, KEEPSAKES];
