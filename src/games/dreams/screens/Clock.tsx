import { useStore } from 'zustand';
import type { StoreApi } from 'zustand/vanilla';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { useShellWords } from '../../../shell/words/index.ts';
import { trialTime } from './trial-time.ts';

/** A trial's time. It has a store of its own, so that the rest of the HUD does not render with it. */
export function Clock({ clock }: { clock: StoreApi<number> }) {
  const t = useShellWords();
  const ticks = useStore(clock);
  return (
    <p className="dda-plate" role="timer" data-hud="clock" data-value={ticks}>
      <Icon name="clock" label="Time:" />
      <b translate="no">{trialTime(t, ticks)}</b>
    </p>
  );
}
