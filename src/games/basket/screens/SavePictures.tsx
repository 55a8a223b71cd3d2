import type { ReactNode } from 'react';
import star from '../../../shell/art/star.svg';
import { useDownload } from '../../../shell/play/use-download.ts';
import type { SavePictures } from '../../../shell/saves/pictures.ts';
import { Styles } from '../../../shell/ui/Styles.tsx';
import { JOURNEYS, starsWon, type Journeys } from '../adventure/save.ts';
import { LAND_ART } from '../art/index.ts';
import { DAYS, type DayRecord } from '../daily/save.ts';
import { LANDS, type Land } from '../lands.ts';
import { EXTRAS } from '../prizes/context.tsx';
import { KEEPSAKES, type Keepsakes } from '../prizes/save.ts';
import { finestOf } from '../rules/medals.ts';
import { BESTS, PICNICS, TOGETHER, type Bests, type Picnics, type Records } from '../save.ts';
import { useBasketWords } from '../words/index.ts';
import { MedalPicture, TwoFaces } from './Best.tsx';
import css from './save-pictures.css?inline';

interface LandsProps {
  name: 'best' | 'picnics' | 'stars';
  recordOf: (land: Land) => ReactNode;
  isTogether?: boolean;
}

/** The four lands, as on the menu, each with its record. */
function Lands({ name, recordOf, isTogether }: LandsProps) {
  const t = useBasketWords();
  return (
    <span className="dda-saved-bests">
      <Styles name="basket-saves">{css}</Styles>
      {isTogether && <TwoFaces t={t} />}
      {LANDS.map((land) => (
        <span key={land}>
          <img
            src={LAND_ART[land].backdrop.wide}
            alt={t(`saves.${name}`, { land: t(`card.themes.${land}`) })}
          />
          <span className="dda-plate">{recordOf(land)}</span>
        </span>
      ))}
    </span>
  );
}

function BestsPicture({ data }: { data: Bests }) {
  const t = useBasketWords();
  return <Lands name="best" recordOf={(land) => t.number(data[land].score)} />;
}

/** The daily run that was played last. */
function DaysPicture({ data: [latest] }: { data: DayRecord[] }) {
  const extras = useDownload(EXTRAS);
  return extras && latest && <extras.SavedDay {...latest} />;
}

function PicnicsPicture({ data }: { data: Picnics }) {
  const t = useBasketWords();
  const recordOf = (land: Land) => (
    <>
      <MedalPicture t={t} medal={finestOf(data[land])} />
      <span>{t.number(data[land])}</span>
    </>
  );
  return <Lands name="picnics" recordOf={recordOf} />;
}

function TogetherPicture({ data: { bests, picnics } }: { data: Records }) {
  const t = useBasketWords();
  const recordOf = (land: Land) => (
    <>
      <span>{t.number(bests[land].score)}</span>
      {picnics[land] > 0 && <MedalPicture t={t} medal={finestOf(picnics[land])} />}
    </>
  );
  return <Lands name="best" recordOf={recordOf} isTogether />;
}

function JourneysPicture({ data }: { data: Journeys }) {
  const t = useBasketWords();
  const recordOf = (land: Land) => (
    <>
      <img src={star} alt="" />
      <span>{t.number(starsWon(data, land))}</span>
    </>
  );
  return <Lands name="stars" recordOf={recordOf} />;
}

function KeepsakesPicture({ data }: { data: Keepsakes }) {
  const extras = useDownload(EXTRAS);
  return extras && <extras.SavedJar treats={data.treats ?? 0} />;
}

export const SAVE_PICTURES: SavePictures = {
  [BESTS.name]: BestsPicture,
  [DAYS.name]: DaysPicture,
  [PICNICS.name]: PicnicsPicture,
  [TOGETHER.name]: TogetherPicture,
  [JOURNEYS.name]: JourneysPicture,
  [KEEPSAKES.name]: KeepsakesPicture,
};
