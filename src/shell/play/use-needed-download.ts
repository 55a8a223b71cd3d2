import { useEffect } from 'react';
import type { Download } from '../../runtime/download.ts';
import { useFail } from '../mount/use-fail.ts';
import { useDownload } from './use-download.ts';

/** As `useDownload`, for a part that the player is waiting for, so that its failure is shown. */
export function useNeededDownload<Value>(download: Download<Value> | null): Value | undefined {
  const fail = useFail();
  useEffect(() => {
    download?.load().catch(fail);
  }, [download, fail]);
  return useDownload(download);
}
