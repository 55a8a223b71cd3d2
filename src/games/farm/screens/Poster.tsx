import { SlowNote } from '../../../shell/SlowNote.tsx';
import { Styles } from '../../../shell/Styles.tsx';
import { useSave } from '../../../shell/use-save.ts';
import portrait from '../art/farmer/portrait.svg';
import garden from '../art/garden/garden-wide.svg';
import sky from '../art/garden/sky-butterflies.svg';
import sparkle from '../art/icons/sparkle.svg';
import { ALBUM } from '../save.ts';
import { Flower } from './Flower.tsx';
import css from './poster.css?inline';

/** The game's picture for the lobby. */
export function Poster() {
  return (
    <span className="dda-farm-poster">
      <Styles name="farm-poster">{css}</Styles>
      <img src={sky} alt="" />
      <img src={garden} alt="" />
      <span>
        <Flower kind="tulip" />
        <img src={portrait} alt="" />
        <Flower kind="sunflower" />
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
