import { useStore } from 'zustand';
import { ReadAloud } from '../../../shell/ui/ReadAloud.tsx';
import { Title } from '../../../shell/ui/Title.tsx';
import type { BasketRun } from '../run.ts';
import { useBasketWords } from '../words/index.ts';
import { Shares } from './Pair.tsx';
import { Plates } from './Plates.tsx';

/** There is nothing to read: the plates fill. The score is there for a host, as in ordinary play. */
export function PicnicHud({ run }: { run: BasketRun }) {
  const t = useBasketWords();
  const { score, treats, shares, caught, isFull, isOver } = useStore(run.hud);
  return (
    <div className="dda-hud dda-picnic-hud" data-seat={shares.length === 1 ? 1 : undefined}>
      <span hidden data-hud="score" data-value={score} />
      <div data-hud="treats" data-value={treats}>
        {!isFull && <Plates land={run.land} caught={caught} baskets={shares.length} />}
        {isFull && !isOver && (
          <>
            <Title>{t('picnic.call')}</Title>
            <ReadAloud words={t('picnic.call')} />
          </>
        )}
      </div>
      {!isFull && <Shares shares={shares} isHud />}
    </div>
  );
}
