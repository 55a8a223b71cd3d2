import { SlowNote } from '../../../shell/saves/SlowNote.tsx';
import { useSave } from '../../../shell/saves/use-save.ts';
import { Styles } from '../../../shell/ui/Styles.tsx';
import farmer from '../art/farmer/portrait.svg';
import { SUNFLOWER } from '../art/flowers/sunflower/index.ts';
import { TULIP } from '../art/flowers/tulip/index.ts';
import gardenWide from '../art/garden/garden-wide.svg';
import sky from '../art/garden/sky-butterflies.svg';
import sparkle from '../art/icons/sparkle.svg';
import { ALBUM } from '../save.ts';
import { FlowerFigure } from './FlowerFigure.tsx';
import css from './poster.css?inline';

/** The game's picture for the lobby. */
export function Poster() {
  return (
    <span className="dda-farm-poster">
      <Styles name="farm-poster">{css}</Styles>
      <img src={sky} alt="" />
      <img src={gardenWide} alt="" />
      <span>
        <FlowerFigure art={TULIP} />
        <img src={farmer} alt="" />
        <FlowerFigure art={SUNFLOWER} />
      </span>
    </span>
  );
}

export function PlayerBest() {
  const { bestWave, speed } = useSave(ALBUM).data;
  return (
    <span className="dda-best">
      <img src={sparkle} alt="" />
      <span>
        Best wave <b>{bestWave}</b>
        <SlowNote speed={speed} />
      </span>
    </span>
  );
}
