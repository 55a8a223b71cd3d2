import * as v from 'valibot';
import { migration } from '../../../runtime/saves/format.ts';
import { withNewArenas } from './new-arenas.ts';

const Ids = v.array(v.string());

/** An older dream has every feather, moon and friend still to find, and Lunafur's ring whole. */
export const ADD_FINDS = migration(v.looseObject({ reached: Ids, won: Ids }), (progress) => ({
  ...progress,
  reached: withNewArenas(progress.reached, progress.reached),
  won: withNewArenas(progress.won, progress.reached),
  feathers: [],
  moons: [],
  friends: [],
  ended: [],
  pieces: 0,
}));
