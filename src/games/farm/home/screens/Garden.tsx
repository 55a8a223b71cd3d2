import { useMemo, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { GameCanvas } from '../../../../shell/play/GameCanvas.tsx';
import { ScreenLayer } from '../../../../shell/screens/ScreenLayer.tsx';
import { useHomeWords } from '../../words/home.ts';
import { adviceFor } from '../rules/advice.ts';
import type { Purse } from '../use-purse.ts';
import { Arrows } from './Arrows.tsx';
import { Basket, type Opened } from './Basket.tsx';
import { Dock } from './Dock.tsx';
import { Handles } from './Handles.tsx';
import { Lawn } from './Lawn.tsx';
import { Notice } from './Notice.tsx';
import { Things } from './Things.tsx';
import { useHandOver } from './use-hand-over.ts';
import { useVisit } from './visit-context.ts';
import { World } from './World.tsx';

interface GardenProps {
  purse: Purse;
  onStall: () => void;
  onAlbum: () => void;
  onLeave: () => void;
}

/** She is looking round, or has her basket open, or has something in her hand. */
export function Garden({ purse, ...ways }: GardenProps) {
  const t = useHomeWords();
  const { visit, home } = useVisit();
  const holding = useStore(visit.store, ({ held }) => held?.type);
  const [opened, setOpened] = useState<Opened | null>(null);
  const basket = holding ? null : opened;
  const advice = useMemo(() => adviceFor(home), [home]);
  const isFree = !holding && !basket;
  const ref = useRef<HTMLDivElement>(null);
  useHandOver(ref, holding ?? basket?.shelf ?? 'free');

  return (
    <ScreenLayer label={t('home.label')} className="dda-home">
      <GameCanvas scene={visit.scene} />
      <div ref={ref}>
        <World closeBasket={() => setOpened(null)}>
          <Things advice={isFree ? advice : null} isBasketOpen={basket !== null} onBasket={setOpened} />
          {holding === 'decoration' && <Lawn />}
        </World>
        <div className="dda-home-controls">
          <Notice advice={advice} isBasketOpen={basket !== null} />
          {!basket && <Arrows />}
          {!basket && <Handles onBasket={setOpened} />}
          {isFree && <Dock advice={advice} purse={purse} onBasket={setOpened} {...ways} />}
          {basket && <Basket opened={basket} advice={advice} onOpen={setOpened} />}
        </div>
      </div>
    </ScreenLayer>
  );
}
