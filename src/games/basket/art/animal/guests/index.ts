import { CHATTER, GROWL, GRUNT, HUM } from '../../../audio/calls.ts';
import { guest } from '../../guest.ts';
import giraffe from './giraffe.svg';
import hippo from './hippo.svg';
import monkey from './monkey.svg';
import tiger from './tiger.svg';

export const GUESTS = [
  guest(hippo, GRUNT),
  guest(monkey, CHATTER),
  guest(tiger, GROWL),
  guest(giraffe, HUM),
] as const;
