import type { Kind } from '../../rules/kinds.ts';
import type { FlowerArt } from '../types.ts';
import { BLUEBELL } from './bluebell/index.ts';
import { CACTUS } from './cactus/index.ts';
import { DAISY } from './daisy/index.ts';
import asleep from './face-asleep.svg';
import happy from './face-happy.svg';
import joy from './face-joy.svg';
import thirsty from './face-thirsty.svg';
import { LAVENDER } from './lavender/index.ts';
import { MOONFLOWER } from './moonflower/index.ts';
import { ROSE } from './rose/index.ts';
import { SUNFLOWER } from './sunflower/index.ts';
import { TULIP } from './tulip/index.ts';

export const FLOWER_ART: Record<Kind, FlowerArt> = {
  daisy: DAISY,
  tulip: TULIP,
  cactus: CACTUS,
  bluebell: BLUEBELL,
  rose: ROSE,
  lavender: LAVENDER,
  sunflower: SUNFLOWER,
  moonflower: MOONFLOWER,
};

export const FLOWER_FACES: Record<'happy' | 'joy' | 'thirsty' | 'asleep', string> = {
  happy,
  joy,
  thirsty,
  asleep,
};
