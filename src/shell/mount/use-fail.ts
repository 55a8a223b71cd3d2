import { useCallback, useState } from 'react';

/** Returns a function that sends an error from outside rendering (a loop, a promise) to the error screen. */
export function useFail(): (error: unknown) => void {
  const [failure, setFailure] = useState<{ error: unknown }>();
  const fail = useCallback((error: unknown) => setFailure({ error }), []);
  if (failure) throw failure.error;
  return fail;
}
