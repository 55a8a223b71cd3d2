import twoFaces from '../../../shell/art/two-faces.svg';
import type { SavePictures } from '../../../shell/saves/pictures.ts';
import { SaveFigures } from '../../../shell/saves/SavePicture.tsx';
import { Styles } from '../../../shell/ui/Styles.tsx';
import farmer from '../art/farmer/portrait.svg';
import cottage from '../art/icons/cottage.svg';
import { ICONS } from '../art/icons/index.ts';
import { FLOWERS } from '../home/rules/flowers.ts';
import type { Home } from '../home/rules/home.ts';
import { varietyOf } from '../home/rules/owned.ts';
import { HOME } from '../home/save.ts';
import { KINDS } from '../rules/kinds.ts';
import type { FarmState } from '../rules/state.ts';
import {
  ALBUM,
  GARDEN_SAVE,
  GENTLE_BEST,
  GENTLE_GARDEN_SAVE,
  SHARED_BESTS,
  type Album,
  type SharedBests,
  type WaveRecord,
} from '../save.ts';
import { Flower } from './Flower.tsx';
import { GardenScene } from './GardenScene.tsx';
import css from './save-pictures.css?inline';

/** The farmer among every kind that she has bought. A garden that has not begun has only her seeds. */
function GardenPicture({ data: { mode, wave, purse, kinds, garden } }: { data: FarmState }) {
  const isUnplanted = wave === 1 && purse === 0 && garden.plots.every((plant) => !plant);
  return (
    <>
      <Styles name="farm-saves">{css}</Styles>
      <GardenScene />
      <span className="dda-saved-garden">
        <img src={farmer} alt="" />
        {isUnplanted ? (
          <img src={ICONS.seeds} alt="" />
        ) : (
          <span>
            {kinds.map((kind) => (
              <Flower key={kind} kind={kind} />
            ))}
          </span>
        )}
      </span>
      <SaveFigures>
        <span className="dda-plate">{`Wave ${wave}`}</span>{' '}
        {mode === 'gentle' ? (
          <GentlePlate />
        ) : (
          <span className="dda-plate">
            <img src={ICONS.sparkle} alt="Sparkles:" /> <span>{purse}</span>
          </span>
        )}
      </SaveFigures>
    </>
  );
}

function GentlePlate() {
  return (
    <span className="dda-plate">
      <img src={ICONS.butterfly} alt="" /> <span>Gentle</span>
    </span>
  );
}

function GentleBestPicture({ data: { bestWave } }: { data: WaveRecord }) {
  return (
    <>
      <GardenScene />
      <SaveFigures>
        <span className="dda-plate">{`Best wave ${bestWave}`}</span> <GentlePlate />
      </SaveFigures>
    </>
  );
}

function SharedBestsPicture({ data: { ordinary, gentle } }: { data: SharedBests }) {
  return (
    <>
      <GardenScene />
      <SaveFigures>
        <span className="dda-plate">
          <img src={twoFaces} alt="Together:" /> <span>{`Best wave ${ordinary.bestWave}`}</span>
        </span>{' '}
        <span className="dda-plate">
          <img src={ICONS.butterfly} alt="Gentle:" /> <span>{gentle.bestWave}</span>
        </span>
      </SaveFigures>
    </>
  );
}

function AlbumPicture({ data: { usual, rare } }: { data: Album }) {
  const found = [
    ...KINDS.filter((kind) => usual[kind]).map((kind) => ({ kind, isRare: false })),
    ...KINDS.filter((kind) => rare[kind]).map((kind) => ({ kind, isRare: true })),
  ];
  return (
    <>
      <Styles name="farm-saves">{css}</Styles>
      <span className="dda-saved-album">
        {found.map((flower) => (
          <Flower key={`${flower.kind}${flower.isRare}`} {...flower} isHead />
        ))}
      </span>
      <SaveFigures>
        <span className="dda-plate">
          <img src={ICONS.album} alt="Album:" /> <span>{`${found.length} of ${KINDS.length * 2}`}</span>
        </span>
      </SaveFigures>
    </>
  );
}

/** The house among the kinds that she has. Pictures of the rest are too many to fetch for a card. */
function HomePicture({ data }: { data: Home }) {
  const things = Object.values(data.goods).reduce((sum, count) => sum + count, 0);
  return (
    <>
      <Styles name="farm-saves">{css}</Styles>
      <span className="dda-saved-home" />
      <span className="dda-saved-garden">
        <img src={cottage} alt="" />
        <span>
          {KINDS.filter((kind) => data.flowers[kind]).map((kind) => (
            <Flower key={kind} kind={kind} />
          ))}
        </span>
      </span>
      <SaveFigures>
        <span className="dda-plate">
          <img src={ICONS.sprout} alt="Flowers at home:" />{' '}
          <span>{`${varietyOf(data)} of ${FLOWERS.length}`}</span>
        </span>{' '}
        <span className="dda-plate">
          <img src={ICONS.shop} alt="Things:" /> <span>{things}</span>
        </span>
      </SaveFigures>
    </>
  );
}

export const SAVE_PICTURES: SavePictures = {
  [GARDEN_SAVE.name]: GardenPicture,
  [ALBUM.name]: AlbumPicture,
  [GENTLE_GARDEN_SAVE.name]: GardenPicture,
  [GENTLE_BEST.name]: GentleBestPicture,
  [SHARED_BESTS.name]: SharedBestsPicture,
  [HOME.name]: HomePicture,
};
