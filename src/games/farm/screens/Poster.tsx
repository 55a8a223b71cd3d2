import { useShell } from '../../../shell/mount/store.ts';
import { SlowNote } from '../../../shell/saves/SlowNote.tsx';
import { useSave } from '../../../shell/saves/use-save.ts';
import { Styles } from '../../../shell/ui/Styles.tsx';
import { useWords } from '../../../shell/words/use-words.ts';
import farmer from '../art/farmer/portrait.svg';
import { GROWN_SUNFLOWER } from '../art/flowers/sunflower/grown.ts';
import { GROWN_TULIP } from '../art/flowers/tulip/grown.ts';
import sparkle from '../art/icons/sparkle.svg';
import { ALBUM, GENTLE_BEST } from '../save.ts';
import { CARD_WORDS } from '../words/card.ts';
import { FlowerFigure } from './FlowerFigure.tsx';
import { GardenScene } from './GardenScene.tsx';
import css from './poster.css?inline';

/** The game's picture for the lobby. */
export function Poster() {
  return (
    <span className="dda-farm-poster">
      <Styles name="farm-poster">{css}</Styles>
      <GardenScene />
      <span>
        <FlowerFigure art={GROWN_TULIP} />
        <img src={farmer} alt="" />
        <FlowerFigure art={GROWN_SUNFLOWER} />
      </span>
    </span>
  );
}

export function PlayerBest() {
  const t = useWords(CARD_WORDS);
  const [album, gentleBest] = [useSave(ALBUM), useSave(GENTLE_BEST)];
  const { bestWave, speed } = (useShell().isGentle ? gentleBest : album).data;
  return (
    <span className="dda-best">
      <img src={sparkle} alt="" />
      <span>
        <span>{t('card.bestWave')}</span> <b>{t.number(bestWave)}</b>
        <SlowNote speed={speed} />
      </span>
    </span>
  );
}
