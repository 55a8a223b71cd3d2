import type { ReactNode } from 'react';
import { ScreenLayer } from '../../../../shell/screens/ScreenLayer.tsx';
import { Tile } from '../../../../shell/share/Tile.tsx';
import { Button, RoundButton } from '../../../../shell/ui/Button.tsx';
import { ReadAloud } from '../../../../shell/ui/ReadAloud.tsx';
import { useDreamsWords } from '../../words/index.ts';
import { useMakerWords } from '../../words/maker.ts';
import type { Made } from '../made.ts';
import { nameOf } from '../names/name-of.ts';
import { NamePictures } from '../names/NamePictures.tsx';
import flag from '../shelf/art/flag.svg';
import { Attic } from '../shelf/Attic.tsx';
import type { Exhibit } from '../shelf/racks.ts';
import { RoomBadges } from '../shelf/RoomBadges.tsx';
import { RoomPicture } from '../shelf/RoomPicture.tsx';
import type { Way } from './use-go.ts';
import watch from './watch.svg';

interface RoomScreenProps extends Pick<Exhibit, 'title' | 'maker'> {
  made: Made;
  hasGhost: boolean;
  onGo: (way: Way) => void;
  onBack: (() => void) | undefined;
  /** Tiles for what else can be done with it. */
  children: ReactNode;
}

/** One room's picture, its name, and Play. */
export function RoomScreen({ made, title, maker, hasGhost, onGo, onBack, children }: RoomScreenProps) {
  const t = useMakerWords();
  const dreamsWords = useDreamsWords();
  const name = title?.(dreamsWords) ?? nameOf(t, made.plan.name);
  return (
    <ScreenLayer label={name} className="dda-sheet">
      <Attic />
      <div className="dda-panel dda-room">
        <header>
          {onBack && (
            <RoundButton icon="left" label={t('maker.back')} data-shortcut="back" onClick={onBack} />
          )}
          {!title && <NamePictures name={made.plan.name} />}
          <h1>{name}</h1>
          <ReadAloud words={name} />
        </header>
        <span className="dda-card-picture">
          <RoomPicture plan={made.plan} width={960} />
          <RoomBadges made={made} maker={maker} />
        </span>
        <div className="dda-room-ways">
          <Button icon="play" isMain onClick={() => onGo('play')}>
            {t('maker.play')}
          </Button>
          {hasGhost && (
            <>
              <Tile picture={watch} onClick={() => onGo('watch')}>
                {t('maker.showroom.watch')}
              </Tile>
              <Tile picture={flag} onClick={() => onGo('race')}>
                {t('maker.showroom.race')}
              </Tile>
            </>
          )}
        </div>
        {children && <footer>{children}</footer>}
      </div>
    </ScreenLayer>
  );
}
