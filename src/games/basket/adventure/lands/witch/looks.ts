import corn from '../../../art/witch/candy-corn.svg';
import pumpkin from '../../../art/witch/pumpkin.svg';
import type { Looks } from '../land.ts';

export const LOOKS: Looks = {
  pumpkin: { picture: pumpkin, name: 'pumpkin' },
  corn: { picture: corn, name: 'candy corn' },
};
