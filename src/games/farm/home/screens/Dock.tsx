import { ICONS } from '../../art/icons/index.ts';
import basket from '../art/icons/basket.svg';
import type { Advice } from '../rules/advice.ts';
import { owns } from '../rules/owned.ts';
import { priceOf } from '../rules/prices.ts';
import { stockOf } from '../rules/stall.ts';
import type { Purse } from '../use-purse.ts';
import { useWording } from '../wording.ts';
import type { Opened } from './Basket.tsx';
import { PhotoTool } from './PhotoTool.tsx';
import { Tool } from './Tool.tsx';
import { useVisit } from './visit-context.ts';

interface DockProps {
  advice: Advice;
  purse: Purse;
  onBasket: (opened: Opened) => void;
  onStall: () => void;
  onAlbum: () => void;
  onLeave: () => void;
}

/** The few buttons that are always there. They keep to the corners, and leave the middle to the garden. */
export function Dock({ advice, purse: { sparkles, mode }, onBasket, onStall, onAlbum, onLeave }: DockProps) {
  const { t, farm } = useWording();
  const { home } = useVisit();
  const hasUnpacking = advice.type === 'plant' || advice.type === 'place';
  const canAfford = stockOf(home, sparkles, mode).some(
    (good) => !owns(home, good) && priceOf(good, mode) <= sparkles,
  );
  const isStallNext = advice.type === 'play' && canAfford && Object.keys(home.goods).length === 0;

  return (
    <>
      <div className="dda-home-dock" data-area="tools" data-side="left">
        <Tool
          label={t('home.tools.basket')}
          picture={basket}
          shortcut="plant"
          isMain={hasUnpacking}
          data-waiting={hasUnpacking || undefined}
          onClick={() => onBasket({ shelf: advice.type === 'place' ? 'things' : 'flowers', bed: null })}
        />
        <Tool
          label={t('home.stall.title')}
          picture={ICONS.shop}
          shortcut="shop"
          isMain={isStallNext}
          data-waiting={canAfford || undefined}
          onClick={onStall}
        />
      </div>
      <div className="dda-home-dock" data-area="tools" data-side="right">
        <Tool label={farm('common.album')} picture={ICONS.album} onClick={onAlbum} />
        <PhotoTool />
        <Tool
          label={t('home.tools.play')}
          icon="play"
          isMain={advice.type === 'play' && !isStallNext}
          data-way-out
          onClick={onLeave}
        />
      </div>
    </>
  );
}
