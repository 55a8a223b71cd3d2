import type { ComponentType } from 'react';
import star from '../../../shell/art/star.svg';
import { useDownload } from '../../../shell/play/use-download.ts';
import type { SavePictures } from '../../../shell/saves/pictures.ts';
import { SaveFigures } from '../../../shell/saves/SavePicture.tsx';
import { clockTime } from '../../../shell/ui/clock-time.ts';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { Styles } from '../../../shell/ui/Styles.tsx';
import { Tally } from '../../../shell/ui/Tally.tsx';
import { TICKS_PER_SECOND } from '../../../sim/game.ts';
import { times } from '../../../sim/lists.ts';
import pj from '../art/characters/pj-portrait.svg';
import firefly from '../art/firefly/portrait.svg';
import crayons from '../art/things/crayons.svg';
import keyEmpty from '../art/things/key-empty.svg';
import keyFull from '../art/things/key.svg';
import { SHELF, type StoredRoom } from '../maker/shelf/format.ts';
import { RACES } from '../races/save.ts';
import { ALL_STARS, KEY_ROOMS, keysAmong } from '../rooms/list.ts';
import type { Progress } from '../rules/state.ts';
import {
  DREAM_SAVE,
  GENTLE_DREAM_SAVE,
  GENTLE_RECORDS,
  GENTLE_TOGETHER_RECORDS,
  RECORDS,
  TOGETHER_RECORDS,
  type Records,
} from '../save.ts';
import { WARDROBE } from '../wardrobe/save.ts';
import { WardrobePicture } from '../wardrobe/WardrobePicture.tsx';
import { useDreamsWords } from '../words/index.ts';
import { RacesPicture } from './races/RacesPicture.tsx';
import { BOOK, PLAY } from './use-downloads.ts';
import css from './save-pictures.css?inline';

/** P.J. beside what he has won. */
function DreamPicture({ data: { keys, stars, ticks, isShared } }: { data: Progress }) {
  const t = useDreamsWords();
  return (
    <>
      <Styles name="dreams-saves">{css}</Styles>
      <span className="dda-saved-dream">
        <img src={pj} alt="" />
        <span>
          <Tally
            name={t('hud.keys')}
            count={keysAmong(keys)}
            of={KEY_ROOMS.length}
            full={keyFull}
            empty={keyEmpty}
          />
        </span>
        <StarRow count={stars.length} />
      </span>
      {isShared && <Sister />}
      <SaveFigures>
        <Time seconds={Math.floor(ticks / TICKS_PER_SECOND)} />
      </SaveFigures>
    </>
  );
}

function RecordsPicture({ data: { mostStars, bestSeconds } }: { data: Records }) {
  const t = useDreamsWords();
  const story = useDownload(BOOK)?.STORY;
  return (
    <>
      {/* The ending is shown only to a player who has seen it. */}
      {story && <img src={bestSeconds === null ? story.settingOut : story.ending} alt="" />}
      <SaveFigures>
        <span className="dda-plate">
          <img src={star} alt={t('card.mostStars')} />{' '}
          <span>{t('common.countOfAll', { count: mostStars, all: ALL_STARS })}</span>
        </span>
        {bestSeconds !== null && <Time seconds={bestSeconds} />}
      </SaveFigures>
    </>
  );
}

/** His sister tells what was done together from what was done alone. */
function Sister() {
  const t = useDreamsWords();
  const portrait = useDownload(PLAY)?.SISTER_PORTRAIT;
  return (
    <span className="dda-saved-sister">{portrait && <img src={portrait} alt={t('saves.twoPlayers')} />}</span>
  );
}

function SharedRecordsPicture({ data }: { data: Records }) {
  return (
    <>
      <Styles name="dreams-saves">{css}</Styles>
      <RecordsPicture data={data} />
      <Sister />
    </>
  );
}

function ShelfPicture({ data }: { data: StoredRoom[] }) {
  const t = useDreamsWords();
  return (
    <>
      <Styles name="dreams-saves">{css}</Styles>
      <span className="dda-saved-dream">
        <img src={pj} alt="" />
        <img src={crayons} alt="" />
      </span>
      <SaveFigures>
        <span className="dda-plate">
          {t('saves.roomsMade', { count: data.filter(({ isRemoved }) => !isRemoved).length })}
        </span>
      </SaveFigures>
    </>
  );
}

function StarRow({ count }: { count: number }) {
  const t = useDreamsWords();
  return (
    <span>
      {times(count, (index) => (
        <img key={index} src={star} alt={index === 0 ? t('saves.stars', { count }) : ''} />
      ))}
    </span>
  );
}

function Time({ seconds }: { seconds: number }) {
  const t = useDreamsWords();
  return (
    <span className="dda-plate">
      <Icon name="clock" label={t('common.time')} /> <span>{clockTime(seconds)}</span>
    </span>
  );
}

/** The firefly tells a gentle save from an ordinary one. */
function withFirefly<Data>(Picture: ComponentType<{ data: Data }>) {
  return function GentlePicture({ data }: { data: Data }) {
    const t = useDreamsWords();
    return (
      <>
        <Styles name="dreams-saves">{css}</Styles>
        <Picture data={data} />
        <span className="dda-saved-firefly">
          <img src={firefly} alt={t('saves.gentle')} />
        </span>
      </>
    );
  };
}

export const SAVE_PICTURES: SavePictures = {
  [SHELF.name]: ShelfPicture,
  [RACES.name]: RacesPicture,
  [DREAM_SAVE.name]: DreamPicture,
  [WARDROBE.name]: WardrobePicture,
  [RECORDS.name]: RecordsPicture,
  [GENTLE_DREAM_SAVE.name]: withFirefly(DreamPicture),
  [GENTLE_RECORDS.name]: withFirefly(RecordsPicture),
  [TOGETHER_RECORDS.name]: SharedRecordsPicture,
  [GENTLE_TOGETHER_RECORDS.name]: withFirefly(SharedRecordsPicture),
};
