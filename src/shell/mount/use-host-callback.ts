import { useCallback, useLayoutEffect, useRef } from 'react';

/**
 * A function that never changes and calls the host's latest `callback`. If that throws, the error is
 * the host's to see, and no reason to stop the game.
 */
export function useHostCallback<Parameters extends unknown[]>(
  callback?: (...parameters: Parameters) => void,
) {
  const latest = useRef(callback);
  useLayoutEffect(() => {
    latest.current = callback;
  });
  return useCallback((...parameters: Parameters) => {
    try {
      latest.current?.(...parameters);
    } catch (error) {
      reportError(error);
    }
  }, []);
}
