import snail from '../../../shell/art/snail.svg';
import cat from './faces/cat.svg';
import chick from './faces/chick.svg';
import dog from './faces/dog.svg';
import elephant from './faces/elephant.svg';
import fox from './faces/fox.svg';
import frog from './faces/frog.svg';
import giraffe from './faces/giraffe.svg';
import lion from './faces/lion.svg';
import mouse from './faces/mouse.svg';
import pig from './faces/pig.svg';
import rabbit from './faces/rabbit.svg';

/** All that a first visit does without. */
export const PICTURES = { cat, chick, dog, elephant, fox, frog, giraffe, lion, mouse, pig, rabbit, snail };
