import block from '../../../art/funky/dull-block.svg';
import burr from '../../../art/funky/dull-burr.svg';
import cone from '../../../art/funky/ice-cream-cone.svg';
import lolly from '../../../art/funky/ice-lolly.svg';
import sundae from '../../../art/funky/sundae.svg';
import type { Looks } from '../land.ts';
import record from './art/record.svg';

export const LOOKS: Looks = {
  cone: { picture: cone, name: 'cone' },
  lolly: { picture: lolly, name: 'iceLolly' },
  sundae: { picture: sundae, name: 'sundae' },
  record: { picture: record },
  block: { picture: block },
  burr: { picture: burr },
};
