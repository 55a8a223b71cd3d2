import { useStore } from 'zustand';
import { Button } from '../../../shell/ui/Button.tsx';
import { ICONS } from '../art/icons/index.ts';
import type { FarmRun } from '../run.ts';
import { useFarmWords } from '../words/index.ts';
import { useGardenRules } from './goals.ts';
import { HomeButton } from './HomeButton.tsx';
import { NewBadge } from './NewBadge.tsx';
import { canAffordKind } from './wares.ts';

interface BetweenWavesProps {
  run: FarmRun;
  leaveLabel: string;
  onAlbum: () => void;
}

/** The ways on from a wave's results or the season's end. */
export function BetweenWaves({ run, leaveLabel, onAlbum }: BetweenWavesProps) {
  const t = useFarmWords();
  const isTempting = useStore(run.hud, canAffordKind);
  const hasShop = useGardenRules(run).newThings === 'shop';
  const isLost = useStore(run.hud, (hud) => hud.nextWave === hud.wave);
  return (
    <footer className="dda-farm-ways">
      {hasShop && (
        <Button data-shortcut="shop" onClick={() => run.send({ type: 'toggleShop' })}>
          <img src={ICONS.shop} alt="" />
          <span>{t('shop.title')}</span>
          {isTempting && <NewBadge />}
        </Button>
      )}
      <Button icon={isLost ? 'restart' : 'play'} isMain onClick={() => run.send({ type: 'leaveResults' })}>
        {leaveLabel}
      </Button>
      <HomeButton />
      <Button onClick={onAlbum}>
        <img src={ICONS.album} alt="" />
        <span>{t('common.album')}</span>
      </Button>
    </footer>
  );
}
