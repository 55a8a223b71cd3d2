import fume from '../../../../shell/art/fume.svg';
import heartLost from '../../../../shell/art/heart-lost.svg';
import puff from '../../../../shell/art/puff.svg';
import ring from '../../../../shell/art/ring.svg';
import spark from '../../../../shell/art/spark.svg';
import arrow from './arrow.svg';
import beam from './beam.svg';
import bubble from './bubble.svg';
import shadow from './shadow.svg';
import shield from './shield.svg';
import ten from './ten.svg';

export const EFFECTS = { arrow, beam, bubble, fume, heartLost, puff, ring, shadow, shield, spark, ten };
