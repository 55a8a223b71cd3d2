import { useEffect, useSyncExternalStore } from 'react';
import { loadAhead, type Download } from '../../runtime/download.ts';

const nothing = () => undefined;
const never = () => nothing;

/** Starts a download, if given one, and returns what it brings once that is here. On a server it never is. */
export function useDownload<Value>(download: Download<Value> | null | undefined): Value | undefined {
  useEffect(() => {
    if (download) void loadAhead([download]);
  }, [download]);
  const store = download?.store;
  return useSyncExternalStore(store?.subscribe ?? never, store?.getState ?? nothing, nothing);
}
