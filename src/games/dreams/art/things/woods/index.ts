import bearAsleep from './bear-asleep.svg';
import bearBody from './bear-body.svg';
import bearEager from './bear-eager.svg';
import bearHappy from './bear-happy.svg';
import bearHead from './bear-head.svg';
import bearHopeful from './bear-hopeful.svg';
import bearLeg from './bear-leg.svg';
import bearYawning from './bear-yawning.svg';
import bud from './bud.svg';
import firefly from './firefly.svg';
import light from './light.svg';
import mothAsleep from './moth-asleep.svg';
import mothAwake from './moth-awake.svg';
import mothWing from './moth-wing.svg';
import owlEyes from './owl-eyes.svg';
import owl from './owl.svg';
import shadowGone from './shadow-gone.svg';
import shadow from './shadow.svg';

/** What only a room with the wood's symbols draws. */
export const WOODS_THINGS = {
  bearAsleep,
  bearBody,
  bearEager,
  bearHappy,
  bearHead,
  bearHopeful,
  bearLeg,
  bearYawning,
  bud,
  firefly,
  light,
  mothAsleep,
  mothAwake,
  mothWing,
  owl,
  owlEyes,
  shadow,
  shadowGone,
};
