import { useEffect } from 'react';
import { download } from '../../runtime/download.ts';
import { useFail } from '../mount/use-fail.ts';
import { useDownload } from '../play/use-download.ts';

const DIALOGS = download(() => import('./dialogs.ts'));

/** Fetches the settings and joining screens ahead. A failure matters only once one of them `isNeeded`. */
export function useDialogs(isNeeded: boolean) {
  const fail = useFail();
  useEffect(() => {
    if (isNeeded) DIALOGS.load().catch(fail);
  }, [isNeeded, fail]);
  return useDownload(DIALOGS);
}
