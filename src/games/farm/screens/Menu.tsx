import { ContinueButtons } from '../../../shell/saves/ContinueButtons.tsx';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { Backdrop } from '../../../shell/ui/Backdrop.tsx';
import { Button } from '../../../shell/ui/Button.tsx';
import { Directions, Prompt } from '../../../shell/ui/Prompt.tsx';
import { Title } from '../../../shell/ui/Title.tsx';
import farmer from '../art/farmer/portrait.svg';
import { FLOWER_ART } from '../art/flowers/index.ts';
import gardenTall from '../art/garden/garden-tall.svg';
import gardenWide from '../art/garden/garden-wide.svg';
import sky from '../art/garden/sky-butterflies.svg';
import { ICONS } from '../art/icons/index.ts';
import { FARM } from '../game.ts';
import { Flower } from './Flower.tsx';
import { Pointing } from './Pointing.tsx';

interface MenuProps {
  /** The wave of the saved garden, if there is one. */
  savedWave: number | undefined;
  onContinue: () => void;
  onNew: () => void;
  onAlbum: () => void;
}

export function Menu({ savedWave, onContinue, onNew, onAlbum }: MenuProps) {
  return (
    <ScreenLayer label="Flower Farm" className="dda-farm-start">
      <img className="dda-farm-sky" src={sky} alt="" />
      <Backdrop wide={gardenWide} tall={gardenTall} />
      <header>
        <Title>Flower Farm</Title>
        <p className="dda-outlined">{FARM.tagline}</p>
      </header>

      <div className="dda-farm-bed">
        <Flower kind="bluebell" />
        <Flower kind="tulip" />
        <Flower kind="daisy" />
        <img src={farmer} alt="" />
        <Flower kind="sunflower" />
        <Flower kind="rose" />
        <Flower kind="cactus" />
      </div>

      <ol aria-label="How to play">
        <li>
          <img src={ICONS.boots} alt="" />
          <p>
            <strong>Walk</strong> <Pointing mouse="Click">Tap a plot</Pointing>
            <Directions />
          </p>
        </li>
        <li>
          <img src={FLOWER_ART.daisy.sapling.watered} alt="" />
          <p>
            <strong>Plant seeds</strong> <Pointing mouse="Click">Tap the soil</Pointing>
            <Prompt action="plant" otherwise="tend" />
          </p>
        </li>
        <li>
          <img src={ICONS.can} alt="" />
          <p>
            <strong>Water if thirsty</strong> <Pointing mouse="Click">Tap the plant</Pointing>
            <Prompt action="water" otherwise="tend" />
          </p>
        </li>
        <li>
          <img src={ICONS.sparkle} alt="" />
          <p>
            <strong>Earn sparkles</strong> Buy new flowers!
          </p>
        </li>
      </ol>

      <footer className="dda-start-buttons">
        <ContinueButtons
          savedAt={savedWave ? `wave ${savedWave}` : undefined}
          newLabel="New garden"
          onContinue={onContinue}
          onNew={onNew}
        />
        <Button onClick={onAlbum}>
          <img src={ICONS.album} alt="" />
          Album
        </Button>
      </footer>
    </ScreenLayer>
  );
}
