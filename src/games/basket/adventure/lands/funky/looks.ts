import cone from '../../../art/funky/ice-cream-cone.svg';
import lolly from '../../../art/funky/ice-lolly.svg';
import sundae from '../../../art/funky/sundae.svg';
import type { Looks } from '../land.ts';

export const LOOKS: Looks = {
  cone: { picture: cone, name: 'ice cream' },
  lolly: { picture: lolly, name: 'ice lolly' },
  sundae: { picture: sundae, name: 'sundae' },
};
