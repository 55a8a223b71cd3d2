import { SlowNote } from '../../../shell/saves/SlowNote.tsx';
import { useSave } from '../../../shell/saves/use-save.ts';
import { Styles } from '../../../shell/ui/Styles.tsx';
import { FARMER_PORTRAIT } from '../art/farmer/index.ts';
import { GARDEN, LIGHTS } from '../art/garden/index.ts';
import { ICONS } from '../art/icons/index.ts';
import { ALBUM } from '../save.ts';
import { Flower } from './Flower.tsx';
import css from './poster.css?inline';

/** The game's picture for the lobby. */
export function Poster() {
  return (
    <span className="dda-farm-poster">
      <Styles name="farm-poster">{css}</Styles>
      <img src={LIGHTS.butterflies.sky} alt="" />
      <img src={GARDEN.wide.picture} alt="" />
      <span>
        <Flower kind="tulip" />
        <img src={FARMER_PORTRAIT} alt="" />
        <Flower kind="sunflower" />
      </span>
    </span>
  );
}

export function PlayerBest() {
  const { bestWave, speed } = useSave(ALBUM).data;
  return (
    <span className="dda-best">
      <img src={ICONS.sparkle} alt="" />
      <span>
        Best wave <b>{bestWave}</b>
        <SlowNote speed={speed} />
      </span>
    </span>
  );
}
