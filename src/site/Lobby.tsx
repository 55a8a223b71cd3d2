import { lazy, startTransition, useState, type ComponentType } from 'react';
import { Link } from 'react-router';
import { useStore } from 'zustand';
import type { Game } from '../shell/mount/game.ts';
import { useShell } from '../shell/mount/store.ts';
import { SaveNotice } from '../shell/saves/SaveNotice.tsx';
import { useSave } from '../shell/saves/use-save.ts';
import { ScreenLayer } from '../shell/screens/ScreenLayer.tsx';
import { Icon } from '../shell/ui/Icon.tsx';
import { Styles } from '../shell/ui/Styles.tsx';
import { Title } from '../shell/ui/Title.tsx';
import { useWords } from '../shell/words/use-words.ts';
import { cardOf } from './game-words.ts';
import { GAMES } from './games.ts';
import { CornerSign } from './grown-ups/CornerSign.tsx';
import { deviceKind, isInstalled } from './grown-ups/device.ts';
import { guideFor } from './grown-ups/guides.ts';
import { hasProgress } from './grown-ups/has-progress.ts';
import { NightSky } from './NightSky.tsx';
import { pathOf } from './pages.ts';
import { PlayerRow, useIsAlone, type PlayerTask } from './players/PlayerRow.tsx';
import { PROFILE } from './players/profile.ts';
import { SitePage } from './SitePage.tsx';
import { UpdateOffer } from './UpdateOffer.tsx';
import { useSiteWords } from './words/index.ts';
import grownUpsCss from './grown-ups/grown-ups.css?inline';
import css from './lobby.css?inline';

const GrownUpsScreen = lazy(() => import('./grown-ups/GrownUpsScreen.tsx'));
const PlayerScreens = lazy(() => import('./players/PlayerScreens.tsx'));

interface PosterModule {
  Poster: ComponentType;
  PlayerBest: ComponentType;
}

const POSTERS = import.meta.glob<PosterModule>('../games/*/screens/Poster.tsx', { eager: true });

function Card({ game, isMain }: { game: Game; isMain: boolean }) {
  const poster = POSTERS[`../games/${game.id}/screens/Poster.tsx`];
  const t = useWords(cardOf(game));
  if (!poster) throw new Error(`The game ${game.id} needs a screens/Poster.tsx.`);
  return (
    <Link to={pathOf(game)} className="dda-card" data-main={isMain || undefined}>
      <span className="dda-card-picture">
        <poster.Poster />
      </span>
      <span className="dda-game-label">
        <strong>{t('card.title')}</strong>
        <span>{t('card.tagline')}</span>
        <poster.PlayerBest />
        <span className="dda-round">
          <Icon name="play" />
        </span>
      </span>
    </Link>
  );
}

/** The page has a notice of its own for the settings, which comes first. */
function PlayerNotice() {
  const { settings } = useShell();
  const { problem } = useSave(PROFILE);
  return <SaveNotice problem={settings.problem ? null : problem} isQuiet={false} />;
}

export default function Lobby() {
  const t = useSiteWords();
  const guide = guideFor(deviceKind(), isInstalled(), useStore(hasProgress));
  const [shown, setShown] = useState<PlayerTask | 'grown-ups' | null>(null);
  const close = () => setShown(null);
  const isAlone = useIsAlone();
  // In a transition, the lobby stays while the screens download.
  const onOpen = (task: PlayerTask | 'grown-ups') => startTransition(() => setShown(task));
  const row = { isCovered: shown !== null, onOpen };

  return (
    <SitePage
      Sky={NightSky}
      corner={
        <>
          <CornerSign hint={guide.hint} isOpen={shown !== null} onOpen={() => onOpen('grown-ups')} />
          {isAlone && <PlayerRow {...row} />}
        </>
      }
      overlay={
        shown === 'grown-ups' ? (
          <GrownUpsScreen guide={guide} onClose={close} />
        ) : (
          shown && <PlayerScreens task={shown} onClose={close} />
        )
      }
      onBack={shown ? close : undefined}
    >
      <Styles name="lobby">{css + grownUpsCss}</Styles>
      <ScreenLayer label={t('lobby.name')} className="dda-lobby">
        <Title>Daydream Arcade</Title>
        {isAlone ? <p className="dda-outlined">{t('lobby.tagline')}</p> : <PlayerRow {...row} />}
        <nav aria-label={t('lobby.games')}>
          {GAMES.map((game, index) => (
            <Card key={game.id} game={game} isMain={index === 0} />
          ))}
        </nav>
        <UpdateOffer />
        <PlayerNotice />
      </ScreenLayer>
    </SitePage>
  );
}
