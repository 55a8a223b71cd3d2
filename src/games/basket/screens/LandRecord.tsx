import { useShell } from '../../../shell/mount/store.ts';
import type { Land } from '../lands.ts';
import type { Records } from '../save.ts';
import { Best, PicnicCount } from './Best.tsx';

/** What the player has done in a land, in the way that she is playing. */
export function LandRecord({ land, records: { bests, picnics } }: { land: Land; records: Records }) {
  const { isGentle, seats } = useShell();
  const isTogether = seats.length > 1;
  return isGentle ? (
    <PicnicCount picnics={picnics[land]} isTogether={isTogether} />
  ) : (
    <Best {...bests[land]} isTogether={isTogether} />
  );
}
