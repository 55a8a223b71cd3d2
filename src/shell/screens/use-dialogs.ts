import { use, useEffect } from 'react';
import { download, loadAhead } from '../../runtime/download.ts';
import { useFail } from '../mount/use-fail.ts';
import { useDownload } from '../play/use-download.ts';
import { AllSavesContext } from '../saves/SavePicture.tsx';

const DIALOGS = download(() => import('./dialogs.ts'));

/** Fetches the settings and joining screens ahead. A failure matters only once one of them `isNeeded`. */
export function useDialogs(isNeeded: boolean) {
  const fail = useFail();
  const allSaves = use(AllSavesContext);
  useEffect(() => void loadAhead(allSaves ? [DIALOGS, allSaves] : [DIALOGS]), [allSaves]);
  useEffect(() => {
    if (isNeeded) Promise.all([DIALOGS.load(), allSaves?.load()]).catch(fail);
  }, [isNeeded, allSaves, fail]);
  // Only now, or their arrival would render a run's screens for nothing.
  const dialogs = useDownload(isNeeded ? DIALOGS : null);
  const saves = useDownload(isNeeded ? allSaves : null);
  // Without the other games' saves, an export would leave them out.
  return allSaves && !saves ? undefined : dialogs;
}
