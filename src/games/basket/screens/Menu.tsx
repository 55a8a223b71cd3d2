import type { Places } from '../../../shell/mount/places.ts';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { Backdrop } from '../../../shell/ui/Backdrop.tsx';
import { Button } from '../../../shell/ui/Button.tsx';
import { ReadAloud } from '../../../shell/ui/ReadAloud.tsx';
import { Title } from '../../../shell/ui/Title.tsx';
import { nth } from '../../../sim/lists.ts';
import { LAND_ART } from '../art/index.ts';
import meadowTall from '../art/menu/meadow-tall.svg';
import meadowWide from '../art/menu/meadow-wide.svg';
import { RESIDENTS } from '../art/menu/residents.ts';
import { LANDS, type Land } from '../lands.ts';
import { useKept } from '../prizes/context.tsx';
import type { Records } from '../save.ts';
import { useBasketWords } from '../words/index.ts';
import { LandRecord } from './LandRecord.tsx';
import { Landscape } from './Landscape.tsx';
import { LiveMascot } from './LiveMascot.tsx';

interface MenuProps {
  records: Records;
  /** The card that starts with the focus. */
  firstLand: Land;
  onChoose: (land: Land) => void;
  onGoTo: Places['goTo'];
  onDress: () => void;
}

const PICNIC = (['unicorn', 'witch', 'funky'] as const).map(
  (land) => LAND_ART[land].things.treat.pictures[0],
);

export function Menu({ records, firstLand, onChoose, ...ways }: MenuProps) {
  const t = useBasketWords();
  const { extras } = useKept();
  return (
    <ScreenLayer label={t('menu.label')} className={extras ? 'dda-lands dda-with-doors' : 'dda-lands'}>
      <Backdrop wide={meadowWide} tall={meadowTall} life={RESIDENTS} />
      <Title>{t('card.title')}</Title>
      <h2 className="dda-outlined">{t('menu.question')}</h2>
      <ReadAloud words={t('menu.question')} />
      <div className="dda-land-cards">
        {LANDS.map((land) => (
          <Button key={land} className="dda-card" isMain={land === firstLand} onClick={() => onChoose(land)}>
            <LandPicture land={land} />
            <span className="dda-land-label">
              <strong>{t(`card.themes.${land}`)}</strong> <LandRecord land={land} records={records} />
            </span>
          </Button>
        ))}
      </div>
      {extras && <extras.Doors {...ways} />}
      <LiveMascot className="dda-picnicker" mood="eager" treats={PICNIC} />
    </ScreenLayer>
  );
}

function LandPicture({ land }: { land: Land }) {
  const { backdrop, residents, things } = LAND_ART[land];
  return (
    <span className="dda-card-picture">
      <Landscape className="dda-card-scene dda-wide-only" backdrop={backdrop.wide} habitat={residents.wide} />
      <Landscape className="dda-card-scene dda-tall-only" backdrop={backdrop.tall} habitat={residents.tall} />
      <img className="dda-card-treat" src={nth(things.treat.pictures, 0)} alt="" />
      <img className="dda-card-treat" src={nth(things.treat.pictures, 1)} alt="" />
    </span>
  );
}
