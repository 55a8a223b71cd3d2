import type { ReactElement, ReactNode } from 'react';
import { useShell, useShellState, type Device } from '../../../shell/mount/store.ts';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { Button } from '../../../shell/ui/Button.tsx';
import { ReadAloud } from '../../../shell/ui/ReadAloud.tsx';
import { Title } from '../../../shell/ui/Title.tsx';
import { HATS } from '../art/basket/index.ts';
import { LAND_ART } from '../art/index.ts';
import { LAND_NAMES, type Land } from '../lands.ts';
import { Landscape } from './Landscape.tsx';
import { GIANT_WORDS } from './Lesson.tsx';
import { LiveMascot } from './LiveMascot.tsx';

const START_PROMPTS: Record<Device, string> = {
  keyboard: 'Press SPACE to start!',
  mouse: 'Press SPACE to start!',
  touch: 'Tap to start!',
  gamepad: 'Press A to start!',
};

interface InstructionsProps {
  land: Land;
  /** What she has done here before. */
  record: ReactElement | undefined;
  /** What makes this run special, to stand beside the basket. */
  occasion: ReactElement | undefined;
  /** The lesson, and the same to be read aloud. */
  children: ReactNode;
  words: string;
  onStart: () => void;
  onBack: () => void;
}

export function Instructions({
  land,
  record,
  occasion,
  children,
  words,
  onStart,
  onBack,
}: InstructionsProps) {
  const device = useShellState((state) => state.device);
  const { seats } = useShell();
  const { backdrop, residents } = LAND_ART[land];

  return (
    <ScreenLayer label="How to play" className="dda-instructions">
      <header data-land={land} data-occasion={occasion && ''}>
        <Landscape backdrop={backdrop.wide} habitat={residents.wide} />
        <Title>{LAND_NAMES[land]}</Title>
        {occasion}
        <LiveMascot className="dda-greeter" mood="eager" hat={HATS[land]} giantOf={land} />
      </header>
      <div className="dda-page">
        {children}
        <footer>
          <Button icon="left" onClick={onBack}>
            Back
          </Button>
          <Button icon="play" isMain data-stays onClick={onStart}>
            {START_PROMPTS[device]}
          </Button>
          {record}
          <ReadAloud words={`${LAND_NAMES[land]}. ${words}${seats.length > 1 ? ` ${GIANT_WORDS}` : ''}`} />
        </footer>
      </div>
    </ScreenLayer>
  );
}
