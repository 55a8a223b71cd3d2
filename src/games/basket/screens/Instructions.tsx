import type { ReactElement, ReactNode } from 'react';
import { useShell, useShellState } from '../../../shell/mount/store.ts';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { Button } from '../../../shell/ui/Button.tsx';
import { ReadAloud } from '../../../shell/ui/ReadAloud.tsx';
import { Title } from '../../../shell/ui/Title.tsx';
import { HATS } from '../art/basket/index.ts';
import { LAND_ART } from '../art/index.ts';
import type { Land } from '../lands.ts';
import { useBasketWords } from '../words/index.ts';
import { Landscape } from './Landscape.tsx';
import { LiveMascot } from './LiveMascot.tsx';

const STARTERS = { keyboard: 'space', mouse: 'space', touch: 'tap', gamepad: 'pad' } as const;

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
  const t = useBasketWords();
  const device = useShellState((state) => state.device);
  const { seats } = useShell();
  const { backdrop, residents } = LAND_ART[land];
  const name = t(`card.themes.${land}`);

  return (
    <ScreenLayer label={t('instructions.label')} className="dda-instructions">
      <header data-land={land} data-occasion={occasion && ''}>
        <Landscape backdrop={backdrop.wide} habitat={residents.wide} />
        <Title>{name}</Title>
        {occasion}
        <LiveMascot className="dda-greeter" mood="eager" hat={HATS[land]} giantOf={land} />
      </header>
      <div className="dda-page">
        {children}
        <footer>
          <Button icon="left" onClick={onBack}>
            {t('instructions.back')}
          </Button>
          <Button icon="play" isMain data-stays onClick={onStart}>
            {t(`instructions.start.${STARTERS[device]}`)}
          </Button>
          {record}
          <ReadAloud words={`${name}. ${words}${seats.length > 1 ? ` ${t('instructions.giant')}` : ''}`} />
        </footer>
      </div>
    </ScreenLayer>
  );
}
