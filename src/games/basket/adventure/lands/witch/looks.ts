import corn from '../../../art/witch/candy-corn.svg';
import pumpkin from '../../../art/witch/pumpkin.svg';
import type { Looks } from '../land.ts';
import glimmer from './art/glimmer.svg';
import swooper from './art/swooper.svg';
import apple from './art/toffee-apple.svg';

export const LOOKS = {
  pumpkin: { picture: pumpkin, name: 'pumpkin' },
  corn: { picture: corn, name: 'candy corn' },
  apple: { picture: apple, name: 'toffee apple' },
  swooper: { picture: swooper, name: 'swooping bat' },
  unlit: { picture: glimmer, name: 'glimmer' },
} satisfies Looks;
