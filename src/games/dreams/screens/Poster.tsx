import star from '../../../shell/art/star.svg';
import { useShell } from '../../../shell/mount/store.ts';
import { SlowNote } from '../../../shell/saves/SlowNote.tsx';
import { useSave } from '../../../shell/saves/use-save.ts';
import { clockTime } from '../../../shell/ui/clock-time.ts';
import { Styles } from '../../../shell/ui/Styles.tsx';
import { useWords } from '../../../shell/words/use-words.ts';
import pj from '../art/characters/pj-portrait.svg';
import sky from '../art/story/start-wide.svg';
import { ALL_STARS } from '../rooms/list.ts';
import { savesFor } from '../save.ts';
import { CARD_WORDS } from '../words/card.ts';
import css from './poster.css?inline';

/** The game's picture for the lobby. */
export function Poster() {
  return (
    <span className="dda-dreams-poster">
      <Styles name="dreams-poster">{css}</Styles>
      <img src={sky} alt="" />
      <img src={pj} alt="" />
    </span>
  );
}

export function PlayerBest() {
  const t = useWords(CARD_WORDS);
  const { mostStars, bestSeconds, starsSpeed, timeSpeed } = useSave(
    savesFor(useShell().isGentle).records,
  ).data;
  return (
    <span className="dda-best">
      <img src={star} alt={t('card.mostStars')} />
      <span>
        <b>{mostStars}</b> <span>{t('card.outOf', { all: ALL_STARS })}</span>
        {bestSeconds !== null && <span>{` · ${clockTime(bestSeconds)}`}</span>}
        <SlowNote speed={Math.min(starsSpeed, timeSpeed)} />
      </span>
    </span>
  );
}
