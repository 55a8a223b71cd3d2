import { useCallback } from 'react';
import { useLatest } from './use-latest.ts';

/**
 * A function that never changes and calls the host's latest `callback`. If that throws, the error is
 * the host's to see, and no reason to stop the game.
 */
export function useHostCallback<Parameters extends unknown[]>(
  callback?: (...parameters: Parameters) => void,
) {
  const latest = useLatest(callback);
  return useCallback(
    (...parameters: Parameters) => {
      try {
        latest()?.(...parameters);
      } catch (error) {
        reportError(error);
      }
    },
    [latest],
  );
}
