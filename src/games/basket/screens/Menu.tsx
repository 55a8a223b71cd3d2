import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { Backdrop } from '../../../shell/ui/Backdrop.tsx';
import { Button } from '../../../shell/ui/Button.tsx';
import { Title } from '../../../shell/ui/Title.tsx';
import { nth } from '../../../sim/lists.ts';
import { LAND_ART } from '../art/index.ts';
import meadowTall from '../art/menu/meadow-tall.svg';
import meadowWide from '../art/menu/meadow-wide.svg';
import { LAND_NAMES, LANDS, type Land } from '../lands.ts';
import type { Bests } from '../save.ts';
import { Best } from './Best.tsx';
import { Mascot } from './Mascot.tsx';

interface MenuProps {
  bests: Bests;
  /** The card that starts with the focus. */
  firstLand: Land;
  onChoose: (land: Land) => void;
}

const PICNIC = (['unicorn', 'witch', 'funky'] as const).map(
  (land) => LAND_ART[land].things.treat.pictures[0],
);

export function Menu({ bests, firstLand, onChoose }: MenuProps) {
  return (
    <ScreenLayer label="Choose a land" className="dda-lands">
      <Backdrop wide={meadowWide} tall={meadowTall} />
      <Title>The Basket Adventures</Title>
      <h2 className="dda-outlined">Where do you want to take the basket on an adventure?</h2>
      <div className="dda-land-cards">
        {LANDS.map((land) => (
          <Button key={land} className="dda-card" isMain={land === firstLand} onClick={() => onChoose(land)}>
            <LandPicture land={land} />
            <span className="dda-land-label">
              <strong>{LAND_NAMES[land]}</strong> <Best {...bests[land]} />
            </span>
          </Button>
        ))}
      </div>
      <Mascot className="dda-picnicker" mood="eager" treats={PICNIC} />
    </ScreenLayer>
  );
}

function LandPicture({ land }: { land: Land }) {
  const { backdrop, things } = LAND_ART[land];
  return (
    <span className="dda-card-picture">
      <img className="dda-card-scene dda-wide-only" src={backdrop.wide} alt="" />
      <img className="dda-card-scene dda-tall-only" src={backdrop.tall} alt="" />
      <img className="dda-card-treat" src={nth(things.treat.pictures, 0)} alt="" />
      <img className="dda-card-treat" src={nth(things.treat.pictures, 1)} alt="" />
    </span>
  );
}
