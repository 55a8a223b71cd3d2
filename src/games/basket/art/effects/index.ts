import arrow from './arrow.svg';
import beam from './beam.svg';
import fume from './fume.svg';
import puff from './puff.svg';
import ring from './ring.svg';
import shadow from './shadow.svg';
import shield from './shield.svg';
import spark from './spark.svg';
import ten from './ten.svg';

export const EFFECTS = { arrow, beam, fume, puff, ring, shadow, shield, spark, ten };
