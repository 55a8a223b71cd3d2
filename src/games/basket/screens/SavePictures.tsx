import type { ReactNode } from 'react';
import star from '../../../shell/art/star.svg';
import type { SavePictures } from '../../../shell/saves/pictures.ts';
import { Styles } from '../../../shell/ui/Styles.tsx';
import { JOURNEYS, starsWon, type Journeys } from '../adventure/save.ts';
import { LAND_ART } from '../art/index.ts';
import { courseOf } from '../daily/day.ts';
import { DAYS, type DayRecord } from '../daily/save.ts';
import { LAND_NAMES, LANDS, type Land } from '../lands.ts';
import jar from '../prizes/art/jar.svg';
import { KEEPSAKES, type Keepsakes } from '../prizes/save.ts';
import { finestOf } from '../rules/medals.ts';
import { BESTS, PICNICS, TOGETHER, type Bests, type Picnics, type Records } from '../save.ts';
import { MedalPicture, TwoFaces } from './Best.tsx';
import css from './save-pictures.css?inline';

/** The four lands, as on the menu, each with its record. */
function Lands({ name, recordOf }: { name: string; recordOf: (land: Land) => ReactNode }) {
  return (
    <span className="dda-saved-bests">
      <Styles name="basket-saves">{css}</Styles>
      {LANDS.map((land) => (
        <span key={land}>
          <img src={LAND_ART[land].backdrop.wide} alt={`${name} in ${LAND_NAMES[land]}:`} />
          <span className="dda-plate">{recordOf(land)}</span>
        </span>
      ))}
    </span>
  );
}

function BestsPicture({ data }: { data: Bests }) {
  return <Lands name="Best" recordOf={(land) => data[land].score} />;
}

/** For each land, the last daily run that was played there. */
function DaysPicture({ data }: { data: DayRecord[] }) {
  function recordOf(land: Land) {
    const { best, picnics = 0 } = data.find(({ day }) => courseOf(day).land === land) ?? {};
    return best?.score || picnics;
  }
  return <Lands name="Daily run" recordOf={recordOf} />;
}

function PicnicsPicture({ data }: { data: Picnics }) {
  const recordOf = (land: Land) => (
    <>
      <MedalPicture medal={finestOf(data[land])} />
      <span>{data[land]}</span>
    </>
  );
  return <Lands name="Picnics" recordOf={recordOf} />;
}

function TogetherPicture({ data: { bests, picnics } }: { data: Records }) {
  const recordOf = (land: Land) => (
    <>
      <TwoFaces />
      <span>{bests[land].score}</span>
      {picnics[land] > 0 && <MedalPicture medal={finestOf(picnics[land])} />}
    </>
  );
  return <Lands name="Best" recordOf={recordOf} />;
}

function JourneysPicture({ data }: { data: Journeys }) {
  const recordOf = (land: Land) => (
    <>
      <img src={star} alt="" />
      <span>{starsWon(data, land)}</span>
    </>
  );
  return <Lands name="Stars" recordOf={recordOf} />;
}

function KeepsakesPicture({ data }: { data: Keepsakes }) {
  return (
    <span className="dda-saved-jar">
      <Styles name="basket-saves">{css}</Styles>
      <img src={jar} alt="Treats in the jar:" />
      <span className="dda-plate">{data.treats ?? 0}</span>
    </span>
  );
}

export const SAVE_PICTURES: SavePictures = {
  [BESTS.name]: BestsPicture,
  [DAYS.name]: DaysPicture,
  [PICNICS.name]: PicnicsPicture,
  [TOGETHER.name]: TogetherPicture,
  [JOURNEYS.name]: JourneysPicture,
  [KEEPSAKES.name]: KeepsakesPicture,
};
