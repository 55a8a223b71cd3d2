import { useEffect, useMemo } from 'react';
import { download, loadAhead } from '../../../runtime/download.ts';
import { useShape } from '../../../shell/mount/store.ts';
import { useDownload } from '../../../shell/play/use-download.ts';
import { usePreload } from '../../../shell/play/use-preload.ts';
import type { FieldShape } from '../../../sim/field.ts';
import { SCENERY } from '../art/index.ts';
import { TUNES } from '../audio/tunes/index.ts';
import type { Land } from '../lands.ts';
import type { RoundName } from '../rules/modes.ts';

export const PLAY = download(() => import('../play.ts'));

/** Gets a run in `land` ready while the player reads, and then downloads the other lands. */
export function useDownloads(land: Land | null, round: RoundName, seats: number, fixed?: FieldShape) {
  const ownShape = useShape();
  const shape = fixed ?? ownShape;
  const play = useDownload(PLAY);
  const scenery = useDownload(land && SCENERY[land]);
  const tune = useDownload(TUNES[land ?? 'menu']);

  usePreload(
    useMemo(
      () => (land && play && scenery ? play.picturesFor(land, scenery, shape, round, seats) : undefined),
      [play, land, scenery, shape, round, seats],
    ),
  );
  useEffect(() => {
    if (play) void loadAhead([...Object.values(SCENERY), ...Object.values(TUNES)]);
  }, [play]);

  return { play, scenery, tune };
}
