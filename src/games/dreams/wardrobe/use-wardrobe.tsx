import { useEffect, useEffectEvent } from 'react';
import { useShell } from '../../../shell/mount/store.ts';
import { WaitSign } from '../../../shell/play/WaitSign.tsx';
import type { Aside } from '../../../shell/screens/GameScreens.tsx';
import { useSharedUpdate } from '../../../shell/seats/use-shared-update.ts';
import type { Progress } from '../rules/state.ts';
import { useWardrobeState } from './context.tsx';
import { readEarlierFinds } from './earlier-finds.ts';
import { findsOf, prizesOf, WARDROBE, withFinds } from './save.ts';

/** Counts the finds of the dream that is being played, as it is saved. Returns the wardrobe's screen while it is open. */
export function useWardrobe(dream: Progress | null): Aside | null {
  const { storageKey } = useShell().props;
  const { save, clothes, isOpen, setIsOpen, setNews } = useWardrobeState();
  const updateBoth = useSharedUpdate(WARDROBE, save.update);

  const countEarlier = useEffectEvent(() => {
    const finds = readEarlierFinds(storageKey);
    if (finds.stars + finds.feathers.length > 0) save.update((stored) => withFinds(stored, finds));
  });

  const countDream = useEffectEvent(() => {
    if (!dream) return;
    const before = prizesOf(save.read());
    updateBoth((stored) => withFinds(stored, findsOf(dream)));
    const prize = prizesOf(save.read()).find((each) => !before.includes(each));
    if (prize) setNews(prize);
  });

  // First, so that only what is found from now on is news.
  const isDreaming = dream !== null;
  useEffect(() => {
    if (isDreaming) countEarlier();
  }, [isDreaming]);

  const found = dream ? dream.stars.length + dream.feathers.length : 0;
  useEffect(() => {
    if (found > 0) countDream();
  }, [found]);

  if (!isOpen) return null;
  const close = () => setIsOpen(false);
  return { screen: clothes ? <clothes.WardrobeScreen onClose={close} /> : <WaitSign />, onBack: close };
}
