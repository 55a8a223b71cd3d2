import { useEffect } from 'react';
import { loadPictures } from '../../../../runtime/canvas/pictures.ts';
import { download } from '../../../../runtime/download.ts';
import { useFail } from '../../../../shell/mount/use-fail.ts';
import { useDownload } from '../../../../shell/play/use-download.ts';
import type { FarmRun } from '../../run.ts';
import { PLAIN } from '../../view/finery.ts';
import { favouritesOf } from '../rules/owned.ts';
import { useHome } from '../use-home.ts';
import { useWardrobe } from '../wardrobe.ts';

const YARD = download(() => import('./yard.ts'));

/** Brings her outfit, paint and favourites into a run. Their art is fetched only if she has any, and no wave waits for it. */
export function useFinery(run: Pick<FarmRun, 'adorn'>): void {
  const home = useHome().data;
  const wardrobe = useWardrobe(home.look);
  const yard = useDownload(home.look.paint || favouritesOf(home).length > 0 ? YARD : null);
  const fail = useFail();

  useEffect(() => {
    const farmers = wardrobe
      ? ([wardrobe.dressed(0, home.look), wardrobe.dressed(1, home.look)] as const)
      : PLAIN.farmers;
    const { pictures = [], ...scenery } = yard?.yardOf(home) ?? {};
    let isWanted = true;
    loadPictures([...farmers.flatMap(({ parts }) => Object.values(parts)), ...pictures])
      .then((loaded) => isWanted && run.adorn({ ...PLAIN, ...scenery, farmers }, loaded))
      .catch(fail);
    return () => {
      isWanted = false;
    };
  }, [run, home, wardrobe, yard, fail]);
}
