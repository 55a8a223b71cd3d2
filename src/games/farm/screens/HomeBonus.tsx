import { useStore } from 'zustand';
import { times } from '../../../sim/lists.ts';
import cottage from '../art/icons/cottage.svg';
import { ICONS } from '../art/icons/index.ts';
import { FLOWERS } from '../home/rules/flowers.ts';
import type { FarmRun } from '../run.ts';
import { useFarmWords } from '../words/index.ts';
import { useGardenRules } from './goals.ts';

/** The cottage, a bud for each flower that it could hold, coloured in for those that it does, and what they added. */
export function HomeBonus({ run }: { run: FarmRun }) {
  const t = useFarmWords();
  const flowers = useStore(run.hud, (hud) => hud.homeFlowers);
  const added = useStore(run.hud, (hud) => hud.fromHome);
  const hasNumbers = useGardenRules(run).toldIn === 'numbers';
  if (added === 0) return null;
  return (
    <p className="dda-home-bonus">
      <img src={cottage} alt={t('results.fromHome', { count: flowers, all: FLOWERS.length })} />
      <span>
        {times(FLOWERS.length, (index) => (
          <i key={index} data-found={index < flowers || undefined} />
        ))}
      </span>
      <img src={ICONS.sparkle} alt="" />
      {hasNumbers && <b>{`+${t.number(added)}`}</b>}
    </p>
  );
}
