import { useEffect } from 'react';
import { useFail } from '../../../shell/mount/use-fail.ts';
import type { DreamRun } from '../run.ts';
import { useWardrobeState } from './context.tsx';

/** The wardrobe's part in play: it keeps the sheep dressed, and shows a new prize. */
export function Outfits({ run }: { run: DreamRun }) {
  const { save, clothes, news, setNews } = useWardrobeState();
  const { outfits } = save.data;
  const fail = useFail();

  useEffect(() => {
    let isCurrent = true;
    clothes?.dressUp(outfits).then((dressed) => isCurrent && run.dress(dressed), fail);
    return () => {
      isCurrent = false;
    };
  }, [run, clothes, outfits, fail]);

  // News that was left half shown is not shown again in the next run.
  useEffect(() => () => setNews(null), [setNews]);

  return clothes && news && <clothes.PrizeNews key={news.id} prize={news} onDone={() => setNews(null)} />;
}
