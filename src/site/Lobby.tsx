import type { ComponentType } from 'react';
import { Link } from 'react-router';
import type { Game } from '../shell/game.ts';
import { Icon } from '../shell/Icon.tsx';
import { Screen } from '../shell/Screen.tsx';
import { Styles } from '../shell/Styles.tsx';
import { Title } from '../shell/Title.tsx';
import { GAMES } from './games.ts';
import { pathOf } from './pages.ts';
import { SitePage } from './SitePage.tsx';
import { UpdateOffer } from './UpdateOffer.tsx';
import css from './lobby.css?inline';

interface PosterModule {
  Poster: ComponentType;
  PlayerBest: ComponentType;
}

const POSTERS = import.meta.glob<PosterModule>('../games/*/screens/Poster.tsx', { eager: true });

function Card({ game, isMain }: { game: Game; isMain: boolean }) {
  const poster = POSTERS[`../games/${game.id}/screens/Poster.tsx`];
  if (!poster) throw new Error(`${game.title} needs a screens/Poster.tsx.`);
  return (
    <Link to={pathOf(game)} className="dda-card" data-main={isMain || undefined}>
      <span className="dda-card-picture">
        <poster.Poster />
      </span>
      <span className="dda-game-label">
        <strong>{game.title}</strong>
        <span>{game.tagline}</span>
        <poster.PlayerBest />
        <span className="dda-round">
          <Icon name="play" />
        </span>
      </span>
    </Link>
  );
}

export default function Lobby() {
  return (
    <SitePage>
      <Styles name="lobby">{css}</Styles>
      <Screen label="Lobby" className="dda-lobby">
        <Title>Daydream Arcade</Title>
        <p className="dda-outlined">Cosy games for little dreamers and their families</p>
        <nav aria-label="Games">
          {GAMES.map((game, index) => (
            <Card key={game.id} game={game} isMain={index === 0} />
          ))}
        </nav>
        <footer>
          <UpdateOffer />
          <Link to="/embed" className="dda-quiet-link">
            Put a game on your page
          </Link>
        </footer>
      </Screen>
    </SitePage>
  );
}
