import { BOO, CROAK, HOOT, MIAOW } from '../../../audio/calls.ts';
import { guest } from '../../guest.ts';
import cat from './cat.svg';
import frog from './frog.svg';
import ghost from './ghost.svg';
import owl from './owl.svg';

export const GUESTS = [guest(owl, HOOT), guest(cat, MIAOW), guest(ghost, BOO), guest(frog, CROAK)] as const;
