import { LAND_ART } from '../../../art/index.ts';
import { landOf } from '../land.ts';
import { STOPS } from './stops.ts';

export const open = landOf(STOPS, ({ shape }) => ({
  backdrop: LAND_ART.animal.backdrop[shape],
  pictures: [],
}));
