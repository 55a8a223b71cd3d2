import corn from '../../../art/witch/candy-corn.svg';
import pumpkin from '../../../art/witch/pumpkin.svg';
import type { Looks } from '../land.ts';
import glimmer from './art/glimmer.svg';
import swooper from './art/swooper.svg';
import apple from './art/toffee-apple.svg';

export const LOOKS = {
  pumpkin: { picture: pumpkin, name: 'pumpkin' },
  corn: { picture: corn, name: 'corn' },
  apple: { picture: apple, name: 'apple' },
  swooper: { picture: swooper },
  unlit: { picture: glimmer },
} satisfies Looks;
