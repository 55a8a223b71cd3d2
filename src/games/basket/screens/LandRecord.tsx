import { useShell } from '../../../shell/mount/store.ts';
import type { Land } from '../lands.ts';
import type { Bests, Picnics } from '../save.ts';
import { Best, PicnicCount } from './Best.tsx';

export interface Records {
  bests: Bests;
  picnics: Picnics;
}

/** What the player has done in a land, in the way that she is playing. */
export function LandRecord({ land, records: { bests, picnics } }: { land: Land; records: Records }) {
  return useShell().isGentle ? <PicnicCount picnics={picnics[land]} /> : <Best {...bests[land]} />;
}
