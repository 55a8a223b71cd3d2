import { createContext, use } from 'react';
import { DownloadError } from '../../runtime/download.ts';
import { ErrorScreen } from '../screens/ErrorScreen.tsx';
import { RootElement } from './RootElement.tsx';

/** True on the arcade's own site. A host's page is not a game's to reload. */
export const MayReloadContext = createContext(false);

/**
 * What a game shows when it cannot go on. Older browsers remember a failed import, and an update may have removed
 * the file, so a download is retried by reloading where that is allowed.
 */
export function GameFailure({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  const reloads = use(MayReloadContext) && error instanceof DownloadError;
  return (
    <RootElement screen="error">
      <ErrorScreen error={error} onRetry={reloads ? () => location.reload() : onRetry} />
    </RootElement>
  );
}
