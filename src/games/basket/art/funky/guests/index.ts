import { GRUNT, SCRATCH, SQUAWK, TRUMPET } from '../../../audio/calls.ts';
import { guest } from '../../guest.ts';
import bear from './bear.svg';
import elephant from './elephant.svg';
import flamingo from './flamingo.svg';
import octopus from './octopus.svg';

export const GUESTS = [
  guest(flamingo, SQUAWK),
  guest(octopus, SCRATCH),
  guest(bear, GRUNT),
  guest(elephant, TRUMPET),
] as const;
