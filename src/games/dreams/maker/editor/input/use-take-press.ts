import { use, useEffect, useEffectEvent } from 'react';
import { useShell, type Press } from '../../../../../shell/mount/store.ts';
import { CoveredContext } from '../../../../../shell/screens/ScreenLayer.tsx';

/** Gets presses before the menus do, while no other screen is on top. `take` returns whether it had a use for one. */
export function useTakePress(take: (press: Press) => boolean): void {
  const { store } = useShell();
  const isCovered = use(CoveredContext);
  const takeLatest = useEffectEvent(take);

  useEffect(() => {
    if (isCovered) return undefined;
    const takePress = (press: Press) => takeLatest(press);
    store.setState({ takePress });
    return () => {
      if (store.getState().takePress === takePress) store.setState({ takePress: null });
    };
  }, [isCovered, store]);
}
