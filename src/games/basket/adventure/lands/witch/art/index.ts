import batBody from './bat-body.svg';
import batWing from './bat-wing.svg';
import coldlight from './coldlight.svg';
import firefly from './firefly.svg';
import glare from './glare.svg';
import glimmer from './glimmer.svg';
import lamplight from './lamplight.svg';
import lanternOut from './lantern-out.svg';
import lantern from './lantern.svg';
import lurker from './lurker.svg';
import mark from './mark.svg';
import wispBeam from './wisp-beam.svg';
import wisp from './wisp.svg';

export const NIGHT = {
  batBody,
  batWing,
  coldlight,
  firefly,
  glare,
  glimmer,
  lamplight,
  lantern,
  lanternOut,
  lurker,
  mark,
  wisp,
  wispBeam,
};
