import { useShell } from '../../../shell/mount/store.ts';
import type { Land } from '../lands.ts';
import type { Best as BestScore, Records } from '../save.ts';
import { useBasketWords } from '../words/index.ts';
import { Best, PicnicCount } from './Best.tsx';

/** What the player has done, in the way that she is playing. */
export function OwnRecord({ best, picnics }: { best: BestScore; picnics: number }) {
  const t = useBasketWords();
  const { isGentle, seats } = useShell();
  const isTogether = seats.length > 1;
  return isGentle ? (
    <PicnicCount t={t} picnics={picnics} isTogether={isTogether} />
  ) : (
    <Best t={t} {...best} isTogether={isTogether} />
  );
}

export function LandRecord({ land, records: { bests, picnics } }: { land: Land; records: Records }) {
  return <OwnRecord best={bests[land]} picnics={picnics[land]} />;
}
