import { useStore } from 'zustand';
import type { StoreApi } from 'zustand/vanilla';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { useDreamsWords } from '../words/index.ts';
import { trialTime } from './trial-time.ts';

/** A trial's time. It has a store of its own, so that the rest of the HUD does not render with it. */
export function Clock({ clock }: { clock: StoreApi<number> }) {
  const t = useDreamsWords();
  const ticks = useStore(clock);
  return (
    <p className="dda-plate" role="timer" data-hud="clock" data-value={ticks}>
      <Icon name="clock" label={t('common.time')} />
      <b translate="no">{trialTime(t, ticks)}</b>
    </p>
  );
}
