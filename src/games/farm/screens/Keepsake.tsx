import { use } from 'react';
import { useStore } from 'zustand';
import { useShell } from '../../../shell/mount/store.ts';
import { Button } from '../../../shell/ui/Button.tsx';
import { Icon } from '../../../shell/ui/Icon.tsx';
import basket from '../art/icons/basket.svg';
import cottage from '../art/icons/cottage.svg';
import { kindSound } from '../audio/garden.ts';
import type { FarmRun } from '../run.ts';
import { useFarmWords } from '../words/index.ts';
import { Flower } from './Flower.tsx';
import { HomeDoorContext } from './HomeButton.tsx';

/**
 * The flower that she takes home hops into a basket beside the cottage. A press swaps it for the wave's next kind,
 * or with no other, leads home.
 */
export function Keepsake({ run }: { run: FarmRun }) {
  const t = useFarmWords();
  const { speaker, announce } = useShell();
  const door = use(HomeDoorContext);
  const [kind, next] = useStore(run.keepsake.kinds);
  if (!kind) return null;

  function swap() {
    run.keepsake.swap();
    for (const taken of run.keepsake.kinds.getState().slice(0, 1)) {
      speaker.play(kindSound(taken));
      announce(t('results.keepsakeSwapped', { flower: t(`kinds.${taken}.name`) }));
    }
  }

  const flower = t(`kinds.${kind}.name`);
  return (
    <Button
      className="dda-card dda-keepsake"
      aria-label={t(next ? 'results.keepsakeOrOther' : 'results.keepsake', { flower })}
      onClick={next ? swap : door?.open}
    >
      <span key={kind} className="dda-keepsake-flower">
        <Flower kind={kind} />
        <img src={basket} alt="" />
      </span>
      <Icon name="right" />
      <img src={cottage} alt="" />
      {next && (
        <span key={`next ${next}`} className="dda-keepsake-next">
          <Flower kind={next} isHead />
        </span>
      )}
    </Button>
  );
}
