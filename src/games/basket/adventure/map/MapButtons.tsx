import { useShape, useShell } from '../../../../shell/mount/store.ts';
import { Button } from '../../../../shell/ui/Button.tsx';
import { Icon } from '../../../../shell/ui/Icon.tsx';
import { nth } from '../../../../sim/lists.ts';
import { LAND_ART } from '../../art/index.ts';
import { LANDS } from '../../lands.ts';
import { NOT_YET } from '../../prizes/sounds.ts';
import { useBasketWords } from '../../words/index.ts';
import balloons from './art/balloons.svg';
import { routeOf } from './routes.ts';

type Side = 'left' | 'right';

interface PageButtonsProps {
  page: number;
  /** The page that the basket is on. From any other, the way there is the main button. */
  home: number;
  onTurn: (page: number) => void;
  /** Once the journey is complete. */
  onParty: (() => void) | undefined;
}

/** At each end of the road, the way to the land beyond it or, after the last, to the party. */
export function PageButtons({ onParty, ...turning }: PageButtonsProps) {
  const t = useBasketWords();
  const { speaker } = useShell();
  const { page } = turning;
  const top = useRoadEnd(page, 'right');
  return (
    <>
      {page > 0 ? <Arrow {...turning} side="left" /> : null}
      {page < LANDS.length - 1 ? (
        <Arrow {...turning} side="right" />
      ) : (
        <button
          type="button"
          className="dda-round dda-map-turn"
          style={{ top }}
          data-side="right"
          aria-label={t(onParty ? 'map.openParty' : 'map.shutParty')}
          aria-disabled={!onParty}
          onClick={onParty ?? (() => speaker.play(NOT_YET))}
        >
          <img src={balloons} alt="" />
        </button>
      )}
    </>
  );
}

function useRoadEnd(page: number, side: Side): string {
  const { road } = routeOf(useShape(), page);
  return `${nth(road, side === 'left' ? 0 : road.length - 1)[1]}%`;
}

function Arrow({ page, home, side, onTurn }: Omit<PageButtonsProps, 'onParty'> & { side: Side }) {
  const t = useBasketWords();
  const step = side === 'left' ? -1 : 1;
  return (
    <button
      type="button"
      className="dda-round dda-map-turn"
      style={{ top: useRoadEnd(page, side) }}
      data-side={side}
      data-main={Math.sign(home - page) === step || undefined}
      aria-label={t('map.turnTo', { land: t(`card.themes.${nth(LANDS, page + step)}`) })}
      onClick={() => onTurn(page + step)}
    >
      <Icon name={side} />
    </button>
  );
}

/** Leads to the menu, and shows it in miniature. */
export function MenuButton({ onClick }: { onClick: () => void }) {
  const t = useBasketWords();
  return (
    <Button
      className="dda-round dda-map-menu"
      aria-label={t('map.backToLands')}
      title={t('map.back')}
      onClick={onClick}
    >
      <span>
        {LANDS.map((land) => (
          <img key={land} src={LAND_ART[land].backdrop.wide} alt="" />
        ))}
      </span>
    </Button>
  );
}
