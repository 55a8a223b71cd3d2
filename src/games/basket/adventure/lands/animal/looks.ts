import banana from '../../../art/animal/banana.svg';
import coconut from '../../../art/animal/coconut.svg';
import viper from '../../../art/animal/viper.svg';
import type { Looks } from '../land.ts';
import mango from './art/mango.svg';
import spiky from './art/spiky.svg';

export const LOOKS: Looks = {
  banana: { picture: banana, name: 'banana' },
  coconut: { picture: coconut, name: 'coconut' },
  mango: { picture: mango, name: 'mango' },
  snake: { picture: viper },
  spiky: { picture: spiky },
};
