import star from '../../../shell/art/star.svg';
import { clockTime } from '../../../shell/clock-time.ts';
import { SlowNote } from '../../../shell/SlowNote.tsx';
import { Styles } from '../../../shell/Styles.tsx';
import { useSave } from '../../../shell/use-save.ts';
import { PJ_PORTRAIT } from '../art/characters/index.ts';
import { NIGHT_SKY } from '../art/lunafur/index.ts';
import { ALL_STARS } from '../rules/room.ts';
import { RECORDS } from '../save.ts';
import css from './poster.css?inline';

/** The game's picture for the lobby. */
export function Poster() {
  return (
    <span className="dda-dreams-poster">
      <Styles name="dreams-poster">{css}</Styles>
      <img src={NIGHT_SKY.wide} alt="" />
      <img src={PJ_PORTRAIT} alt="" />
    </span>
  );
}

export function PlayerBest() {
  const { mostStars, bestSeconds, starsSpeed, timeSpeed } = useSave(RECORDS).data;
  return (
    <span className="dda-best">
      <img src={star} alt="Most stars:" />
      <span>
        <b>{mostStars}</b> of {ALL_STARS}
        {bestSeconds !== null && ` · ${clockTime(bestSeconds)}`}
        <SlowNote speed={Math.min(starsSpeed, timeSpeed)} />
      </span>
    </span>
  );
}
