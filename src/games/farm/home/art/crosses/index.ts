import type { Cross } from '../../rules/flowers.ts';
import type { BloomArt } from './bloom-art.ts';
import { DANDELION } from './dandelion/index.ts';
import { FIRELILY } from './firelily/index.ts';
import { FOXGLOVE } from './foxglove/index.ts';
import { HEARTFLOWER } from './heartflower/index.ts';
import { LANTERNFLOWER } from './lanternflower/index.ts';
import { PARADISE } from './paradise/index.ts';
import { PEONY } from './peony/index.ts';
import { POMPOM } from './pompom/index.ts';
import { POPPY } from './poppy/index.ts';
import { SNOWDROP } from './snowdrop/index.ts';
import { STARFLOWER } from './starflower/index.ts';
import { WATERLILY } from './waterlily/index.ts';

export const CROSS_ART: Record<Cross, BloomArt> = {
  poppy: POPPY,
  dandelion: DANDELION,
  snowdrop: SNOWDROP,
  peony: PEONY,
  paradise: PARADISE,
  foxglove: FOXGLOVE,
  heartflower: HEARTFLOWER,
  pompom: POMPOM,
  firelily: FIRELILY,
  waterlily: WATERLILY,
  lanternflower: LANTERNFLOWER,
  starflower: STARFLOWER,
};
