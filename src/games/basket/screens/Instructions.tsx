import type { ReactNode } from 'react';
import heartLost from '../../../shell/art/heart-lost.svg';
import { useShellState, type Device } from '../../../shell/mount/store.ts';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { Button } from '../../../shell/ui/Button.tsx';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { Title } from '../../../shell/ui/Title.tsx';
import { HATS } from '../art/basket/index.ts';
import { LAND_ART } from '../art/index.ts';
import type { ThingArt } from '../art/types.ts';
import { LAND_NAMES, type Land } from '../lands.ts';
import { IMMUNITY_SECONDS, POINTS_PER_SECOND, POINTS_PER_TREAT } from '../rules/tuning.ts';
import type { Best as BestScore } from '../save.ts';
import { Best } from './Best.tsx';
import { Controls } from './Controls.tsx';
import { Mascot } from './Mascot.tsx';

const START_PROMPTS: Record<Device, string> = {
  keyboard: 'Press SPACE to start!',
  mouse: 'Press SPACE to start!',
  touch: 'Tap to start!',
  gamepad: 'Press A to start!',
};

interface InstructionsProps {
  land: Land;
  best: BestScore;
  onStart: () => void;
  onBack: () => void;
}

export function Instructions({ land, best, onStart, onBack }: InstructionsProps) {
  const device = useShellState((state) => state.device);
  const { backdrop, things } = LAND_ART[land];

  return (
    <ScreenLayer label="How to play" className="dda-instructions">
      <header data-land={land}>
        <img src={backdrop.wide} alt="" />
        <Title>{LAND_NAMES[land]}</Title>
        <Mascot className="dda-greeter" mood="eager" hat={HATS[land]} />
      </header>
      <div className="dda-page">
        <ul>
          <Legend tone="treat" verb="Catch" art={things.treat} badge={`+${POINTS_PER_TREAT}`}>
            Raise your score
          </Legend>
          <Legend tone="poison" verb="Dodge" art={things.poison} badge={<img src={heartLost} alt="" />}>
            Each one takes a life
          </Legend>
          <Legend tone="power" verb="Grab the" art={things.power} badge={<Icon name="shield" />}>
            {`${IMMUNITY_SECONDS} seconds of immunity`}
          </Legend>
        </ul>
        <div className="dda-hints">
          <Controls />
          <p>{`You gain ${POINTS_PER_SECOND} points for every second you survive.`}</p>
        </div>
        <footer>
          <Button icon="left" onClick={onBack}>
            Back
          </Button>
          <Button icon="play" isMain data-stays onClick={onStart}>
            {START_PROMPTS[device]}
          </Button>
          <Best {...best} />
        </footer>
      </div>
    </ScreenLayer>
  );
}

interface LegendProps {
  tone: string;
  verb: string;
  art: ThingArt;
  /** What it does, as a picture. */
  badge: ReactNode;
  children: string;
}

function Legend({ tone, verb, art, badge, children }: LegendProps) {
  return (
    <li className="dda-legend" data-tone={tone}>
      <span className="dda-legend-pictures">
        {art.pictures.slice(0, 3).map((picture) => (
          <img key={picture} src={picture} alt="" />
        ))}
      </span>
      <p>
        <strong>{`${verb} ${art.name.toLowerCase()}`}</strong> <span>{children}</span>
      </p>
      <span className="dda-legend-badge">{badge}</span>
    </li>
  );
}
