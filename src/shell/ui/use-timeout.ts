import { useEffect, useEffectEvent } from 'react';

/** Calls `onDue` so long after `cause` has come. Another cause starts the wait again, and a falsy one ends it. */
export function useTimeout(cause: unknown, milliseconds: number, onDue: () => void): void {
  const finish = useEffectEvent(onDue);
  useEffect(() => {
    if (!cause) return undefined;
    const timer = setTimeout(() => finish(), milliseconds);
    return () => clearTimeout(timer);
  }, [cause, milliseconds]);
}
