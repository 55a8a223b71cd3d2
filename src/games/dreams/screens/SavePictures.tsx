import star from '../../../shell/art/star.svg';
import { SaveFigures, type SavePictures } from '../../../shell/saves/SavePicture.tsx';
import { clockTime } from '../../../shell/ui/clock-time.ts';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { Styles } from '../../../shell/ui/Styles.tsx';
import { Tally } from '../../../shell/ui/Tally.tsx';
import { TICKS_PER_SECOND } from '../../../sim/game.ts';
import { times } from '../../../sim/lists.ts';
import { PJ_PORTRAIT } from '../art/characters/index.ts';
import { STORY } from '../art/story/index.ts';
import { KEY_EMPTY_ICON, KEY_ICON } from '../art/things/index.ts';
import { ALL_STARS, KEY_ROOMS, keysAmong } from '../rooms/list.ts';
import type { Progress } from '../rules/state.ts';
import { DREAM_SAVE, RECORDS, type Records } from '../save.ts';
import css from './save-pictures.css?inline';

/** P.J. beside what he has won. In a dream that has not begun, he is still in bed. */
function DreamPicture({ data: { keys, stars, ticks } }: { data: Progress }) {
  if (ticks === 0 && keys.length + stars.length === 0) return <img src={STORY.asleep} alt="" />;
  return (
    <>
      <Styles name="dreams-saves">{css}</Styles>
      <span className="dda-saved-dream">
        <img src={PJ_PORTRAIT} alt="" />
        <span>
          <Tally
            name="Keys"
            count={keysAmong(keys)}
            of={KEY_ROOMS.length}
            full={KEY_ICON}
            empty={KEY_EMPTY_ICON}
          />
        </span>
        <StarRow count={stars.length} />
      </span>
      <SaveFigures>
        <Time seconds={Math.floor(ticks / TICKS_PER_SECOND)} />
      </SaveFigures>
    </>
  );
}

function RecordsPicture({ data: { mostStars, bestSeconds } }: { data: Records }) {
  return (
    <>
      {/* The ending is shown only to a player who has seen it. */}
      <img src={bestSeconds === null ? STORY.settingOut : STORY.ending} alt="" />
      <SaveFigures>
        <span className="dda-plate">
          <img src={star} alt="Most stars:" /> {mostStars} of {ALL_STARS}
        </span>
        {bestSeconds !== null && <Time seconds={bestSeconds} />}
      </SaveFigures>
    </>
  );
}

function StarRow({ count }: { count: number }) {
  return (
    <span>
      {times(count, (index) => (
        <img key={index} src={star} alt={index === 0 ? `Stars: ${count}` : ''} />
      ))}
    </span>
  );
}

function Time({ seconds }: { seconds: number }) {
  return (
    <span className="dda-plate">
      <Icon name="clock" label="Time:" /> {clockTime(seconds)}
    </span>
  );
}

export const SAVE_PICTURES: SavePictures = {
  [DREAM_SAVE.name]: DreamPicture,
  [RECORDS.name]: RecordsPicture,
};
