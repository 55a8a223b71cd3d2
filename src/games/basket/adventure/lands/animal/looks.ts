import banana from '../../../art/animal/banana.svg';
import coconut from '../../../art/animal/coconut.svg';
import type { Looks } from '../land.ts';

export const LOOKS: Looks = {
  banana: { picture: banana, name: 'banana' },
  coconut: { picture: coconut, name: 'coconut' },
};
