import { useState } from 'react';

/** Whether the player is waiting for something, and the way to make her wait for a promise. */
export function useWait() {
  const [waits, setWaits] = useState(0);

  function waitFor<Value>(promise: Promise<Value>): Promise<Value> {
    setWaits((count) => count + 1);
    return promise.finally(() => setWaits((count) => count - 1));
  }

  return [waits > 0, waitFor] as const;
}
