import { useEffect, useEffectEvent } from 'react';
import { useShell, type Press } from './store.ts';

/** Gets presses before the menus do, while `isTaking`. `take` returns whether it had a use for one. */
export function useTakePress(isTaking: boolean, take: (press: Press) => boolean): void {
  const { store } = useShell();
  const takeLatest = useEffectEvent(take);

  useEffect(() => {
    if (!isTaking) return undefined;
    const takePress = (press: Press) => takeLatest(press);
    store.setState({ takePress });
    return () => {
      if (store.getState().takePress === takePress) store.setState({ takePress: null });
    };
  }, [isTaking, store]);
}
