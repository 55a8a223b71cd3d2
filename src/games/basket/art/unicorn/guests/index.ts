import { BLEAT, NEIGH, SQUEAK, WHINNY } from '../../../audio/calls.ts';
import { guest } from '../../guest.ts';
import bunny from './bunny.svg';
import lamb from './lamb.svg';
import pegasus from './pegasus.svg';
import unicorn from './unicorn.svg';

export const GUESTS = [
  guest(bunny, SQUEAK),
  guest(unicorn, NEIGH),
  guest(pegasus, WHINNY),
  guest(lamb, BLEAT),
] as const;
