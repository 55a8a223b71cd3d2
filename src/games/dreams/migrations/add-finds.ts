import * as v from 'valibot';
import { migration } from '../../../runtime/saves/format.ts';

/** An older dream has every feather, moon and friend still to find, and Lunafur's ring whole. */
export const ADD_FINDS = migration(v.looseObject({}), (progress) => ({
  ...progress,
  feathers: [],
  moons: [],
  friends: [],
  pieces: 0,
}));
