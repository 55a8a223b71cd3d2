import cupcake from '../../../art/unicorn/cupcake.svg';
import candy from '../../../art/unicorn/rainbow-candy.svg';
import lolly from '../../../art/unicorn/rainbow-lolly.svg';
import type { Looks } from '../land.ts';
import horseshoe from './art/horseshoe.svg';

export const LOOKS = {
  cupcake: { picture: cupcake, name: 'cupcake' },
  candy: { picture: candy, name: 'candy' },
  lolly: { picture: lolly, name: 'lolly' },
  horseshoe: { picture: horseshoe },
} satisfies Looks;
