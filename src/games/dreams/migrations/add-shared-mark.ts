import * as v from 'valibot';
import { migration } from '../../../runtime/saves/format.ts';

/** No dream had been shared before two could play. */
export const ADD_SHARED_MARK = migration(v.looseObject({}), (progress) => ({ ...progress, isShared: false }));
