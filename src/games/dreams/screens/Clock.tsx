import { useStore } from 'zustand';
import type { StoreApi } from 'zustand/vanilla';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { trialTime } from './trial-time.ts';

/** A trial's time. It has a store of its own, so that the rest of the HUD does not render with it. */
export function Clock({ clock }: { clock: StoreApi<number> }) {
  const ticks = useStore(clock);
  return (
    <p className="dda-plate" role="timer" data-hud="clock" data-value={ticks}>
      <Icon name="clock" label="Time:" />
      <b translate="no">{trialTime(ticks)}</b>
    </p>
  );
}
