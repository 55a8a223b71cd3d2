import { useShape, useShell } from '../../../../shell/mount/store.ts';
import { Button } from '../../../../shell/ui/Button.tsx';
import { Icon } from '../../../../shell/ui/Icon.tsx';
import { nth } from '../../../../sim/lists.ts';
import { LAND_ART } from '../../art/index.ts';
import { LAND_NAMES, LANDS } from '../../lands.ts';
import { NOT_YET } from '../../prizes/sounds.ts';
import balloons from './art/balloons.svg';
import { routeOf } from './routes.ts';

interface PageButtonsProps {
  page: number;
  /** The page that the basket is on. From any other, the way there is the main button. */
  home: number;
  onTurn: (page: number) => void;
  /** Once the journey is complete. */
  onParty: (() => void) | undefined;
}

/** At each end of the road, the way to the land beyond it or, after the last, to the party. */
export function PageButtons({ page, home, onTurn, onParty }: PageButtonsProps) {
  const { speaker } = useShell();
  const { road } = routeOf(useShape(), page);
  const ends = { left: road[0], right: nth(road, road.length - 1) };

  function arrow(side: keyof typeof ends, step: number) {
    const land = LANDS[page + step];
    return (
      land && (
        <button
          type="button"
          className="dda-round dda-map-turn"
          style={{ top: `${ends[side][1]}%` }}
          data-side={side}
          data-main={Math.sign(home - page) === step || undefined}
          aria-label={`To ${LAND_NAMES[land]}`}
          onClick={() => onTurn(page + step)}
        >
          <Icon name={side} />
        </button>
      )
    );
  }

  return (
    <>
      {arrow('left', -1)}
      {arrow('right', 1) ?? (
        <button
          key="party"
          type="button"
          className="dda-round dda-map-turn"
          style={{ top: `${ends.right[1]}%` }}
          data-side="right"
          aria-label={onParty ? 'Watch the party' : 'The party. Not open yet'}
          aria-disabled={!onParty}
          onClick={onParty ?? (() => speaker.play(NOT_YET))}
        >
          <img src={balloons} alt="" />
        </button>
      )}
    </>
  );
}

/** Leads to the menu, and shows it in miniature. */
export function MenuButton({ onClick }: { onClick: () => void }) {
  return (
    <Button
      className="dda-round dda-map-menu"
      aria-label="Back to the four lands"
      title="Back"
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
