import type { ReactNode } from 'react';
import { useShell } from '../../../shell/mount/store.ts';
import { ContinueButtons } from '../../../shell/saves/ContinueButtons.tsx';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { SeatMark } from '../../../shell/seats/SeatMark.tsx';
import { SeatContext } from '../../../shell/seats/use-seat.ts';
import { Backdrop } from '../../../shell/ui/Backdrop.tsx';
import { Button } from '../../../shell/ui/Button.tsx';
import { Directions, Prompt } from '../../../shell/ui/Prompt.tsx';
import { Title } from '../../../shell/ui/Title.tsx';
import sapling from '../art/flowers/daisy/sapling.svg';
import gardenTall from '../art/garden/garden-tall.svg';
import gardenWide from '../art/garden/garden-wide.svg';
import { LIFE } from '../art/garden/residents/life.ts';
import sky from '../art/garden/sky-butterflies.svg';
import sun from '../art/garden/sun-butterflies.svg';
import albumIcon from '../art/icons/album.svg';
import bootsIcon from '../art/icons/boots.svg';
import canIcon from '../art/icons/can.svg';
import sparkleIcon from '../art/icons/sparkle.svg';
import { useFarmWords } from '../words/index.ts';
import { FlowerBed } from './FlowerBed.tsx';
import { HomeButton } from './HomeButton.tsx';
import { Pointing } from './Pointing.tsx';

interface MenuProps {
  /** The wave of the saved garden, if there is one. */
  savedWave: number | undefined;
  /** What sparkles are for. */
  reward: string;
  /** The second farmer's picture, while two are seated. */
  partner: string | undefined;
  /** The furthest wave won by two, or 0 if there is none to show. */
  bestTogether: number;
  onContinue: () => void;
  onNew: () => void;
  onAlbum: () => void;
}

export function Menu({ savedWave, reward, partner, bestTogether, onContinue, onNew, onAlbum }: MenuProps) {
  const t = useFarmWords();
  return (
    <ScreenLayer label={t('card.title')} className="dda-farm-start">
      <img className="dda-farm-sky" src={sky} alt="" />
      <img className="dda-farm-sky" src={sun} alt="" />
      <Backdrop wide={gardenWide} tall={gardenTall} life={LIFE} />
      <header>
        <Title>{t('card.title')}</Title>
        <p className="dda-outlined">
          {bestTogether > 0 ? t('menu.bestTogether', { wave: bestTogether }) : t('card.tagline')}
        </p>
      </header>

      <FlowerBed partner={partner} />

      <ol aria-label={t('menu.howToPlay')}>
        <li>
          <img src={bootsIcon} alt="" />
          <p>
            <strong>{t('menu.walk')}</strong> <Pointing>{t('menu.tapPlot')}</Pointing>
            <Keys>
              <Directions />
            </Keys>
          </p>
        </li>
        <li>
          <img src={sapling} alt="" />
          <p>
            <strong>{t('menu.plant')}</strong> <Pointing>{t('menu.tapSoil')}</Pointing>
            <Keys>
              <Prompt action="plant" otherwise="tend" />
            </Keys>
          </p>
        </li>
        <li>
          <img src={canIcon} alt="" />
          <p>
            <strong>{t('menu.water')}</strong> <Pointing>{t('menu.tapPlant')}</Pointing>
            <Keys>
              <Prompt action="water" otherwise="tend" />
            </Keys>
          </p>
        </li>
        <li>
          <img src={sparkleIcon} alt="" />
          <p>
            <strong>{t('menu.earn')}</strong> <span>{reward}</span>
          </p>
        </li>
      </ol>

      <footer className="dda-start-buttons">
        <ContinueButtons
          savedAt={savedWave ? t('menu.savedAt', { wave: savedWave }) : undefined}
          newLabel={t('menu.newGarden')}
          onContinue={onContinue}
          onNew={onNew}
        />
        <HomeButton />
        <Button onClick={onAlbum}>
          <img src={albumIcon} alt="" />
          <span>{t('common.album')}</span>
        </Button>
      </footer>
    </ScreenLayer>
  );
}

/** With two, each one's keys follow her mark. */
function Keys({ children }: { children: ReactNode }) {
  const { seats } = useShell();
  if (seats.length === 1) return children;
  return seats.map(({ controlsName }, seat) => (
    <SeatContext key={controlsName} value={seat}>
      <span className="dda-farm-keys">
        <SeatMark seat={seat} />
        {children}
      </span>
    </SeatContext>
  ));
}
