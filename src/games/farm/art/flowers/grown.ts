import type { Kind } from '../../rules/kinds.ts';
import type { GrownArt } from '../types.ts';
import { GROWN_BLUEBELL } from './bluebell/grown.ts';
import { GROWN_CACTUS } from './cactus/grown.ts';
import { GROWN_DAISY } from './daisy/grown.ts';
import { GROWN_LAVENDER } from './lavender/grown.ts';
import { GROWN_MOONFLOWER } from './moonflower/grown.ts';
import { GROWN_ROSE } from './rose/grown.ts';
import { GROWN_SUNFLOWER } from './sunflower/grown.ts';
import { GROWN_TULIP } from './tulip/grown.ts';

export const GROWN_ART: Record<Kind, GrownArt> = {
  daisy: GROWN_DAISY,
  tulip: GROWN_TULIP,
  cactus: GROWN_CACTUS,
  bluebell: GROWN_BLUEBELL,
  rose: GROWN_ROSE,
  lavender: GROWN_LAVENDER,
  sunflower: GROWN_SUNFLOWER,
  moonflower: GROWN_MOONFLOWER,
};
