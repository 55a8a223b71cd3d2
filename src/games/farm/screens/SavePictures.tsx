import twoFaces from '../../../shell/art/two-faces.svg';
import type { SavePictures } from '../../../shell/saves/pictures.ts';
import { SaveFigures } from '../../../shell/saves/SavePicture.tsx';
import { Styles } from '../../../shell/ui/Styles.tsx';
import { sum } from '../../../sim/lists.ts';
import farmer from '../art/farmer/portrait.svg';
import albumIcon from '../art/icons/album.svg';
import butterflyIcon from '../art/icons/butterfly.svg';
import cottage from '../art/icons/cottage.svg';
import seedsIcon from '../art/icons/seeds.svg';
import shopIcon from '../art/icons/shop.svg';
import sparkleIcon from '../art/icons/sparkle.svg';
import sproutIcon from '../art/icons/sprout.svg';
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
import { useFarmWords } from '../words/index.ts';
import { Flower } from './Flower.tsx';
import { GardenScene } from './GardenScene.tsx';
import css from './save-pictures.css?inline';

/** The farmer among every kind that she has bought. A garden that has not begun has only her seeds. */
function GardenPicture({ data: { mode, wave, purse, kinds, garden } }: { data: FarmState }) {
  const t = useFarmWords();
  const isUnplanted = wave === 1 && purse === 0 && garden.plots.every((plant) => !plant);
  return (
    <>
      <Styles name="farm-saves">{css}</Styles>
      <GardenScene />
      <span className="dda-saved-garden">
        <img src={farmer} alt="" />
        {isUnplanted ? (
          <img src={seedsIcon} alt="" />
        ) : (
          <span>
            {kinds.map((kind) => (
              <Flower key={kind} kind={kind} />
            ))}
          </span>
        )}
      </span>
      <SaveFigures>
        <span className="dda-plate">{t('common.wave', { wave })}</span>{' '}
        {mode === 'gentle' ? (
          <GentlePlate />
        ) : (
          <span className="dda-plate">
            <img src={sparkleIcon} alt={t('saves.sparkles')} /> <span>{t.number(purse)}</span>
          </span>
        )}
      </SaveFigures>
    </>
  );
}

function GentlePlate() {
  const t = useFarmWords();
  return (
    <span className="dda-plate">
      <img src={butterflyIcon} alt="" /> <span>{t('saves.gentle')}</span>
    </span>
  );
}

function GentleBestPicture({ data: { bestWave } }: { data: WaveRecord }) {
  const t = useFarmWords();
  return (
    <>
      <GardenScene />
      <SaveFigures>
        <span className="dda-plate">{t('saves.bestWave', { wave: bestWave })}</span> <GentlePlate />
      </SaveFigures>
    </>
  );
}

function SharedBestsPicture({ data: { ordinary, gentle } }: { data: SharedBests }) {
  const t = useFarmWords();
  return (
    <>
      <GardenScene />
      <SaveFigures>
        <span className="dda-plate">
          <img src={twoFaces} alt={t('saves.together')} />{' '}
          <span>{t('saves.bestWave', { wave: ordinary.bestWave })}</span>
        </span>{' '}
        <span className="dda-plate">
          <img src={butterflyIcon} alt={t('saves.gentleBest')} /> <span>{t.number(gentle.bestWave)}</span>
        </span>
      </SaveFigures>
    </>
  );
}

function AlbumPicture({ data: { usual, rare } }: { data: Album }) {
  const t = useFarmWords();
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
          <img src={albumIcon} alt={t('saves.album')} />{' '}
          <span>{t('common.outOf', { count: found.length, all: KINDS.length * 2 })}</span>
        </span>
      </SaveFigures>
    </>
  );
}

/** The house among the kinds that she has. Pictures of the rest are too many to fetch for a card. */
function HomePicture({ data }: { data: Home }) {
  const t = useFarmWords();
  const things = sum(Object.values(data.goods));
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
          <img src={sproutIcon} alt={t('saves.flowersAtHome')} />{' '}
          <span>{t('common.outOf', { count: varietyOf(data), all: FLOWERS.length })}</span>
        </span>{' '}
        <span className="dda-plate">
          <img src={shopIcon} alt={t('saves.things')} /> <span>{t.number(things)}</span>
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
