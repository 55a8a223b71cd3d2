import { Link } from 'react-router';
import { Icon } from '../shell/Icon.tsx';
import { Screen } from '../shell/Screen.tsx';
import { Styles } from '../shell/Styles.tsx';
import { Title } from '../shell/Title.tsx';
import { CARDS } from './cards.ts';
import { SitePage } from './SitePage.tsx';
import { UpdateOffer } from './UpdateOffer.tsx';
import css from './lobby.css?inline';

export default function Lobby() {
  return (
    <SitePage>
      <Styles name="lobby">{css}</Styles>
      <Screen label="Lobby" className="dda-lobby">
        <Title>Daydream Arcade</Title>
        <p className="dda-outlined">Cosy games for little dreamers and their families</p>
        <nav aria-label="Games">
          {CARDS.map(({ path, title, tagline, Poster, Best }, index) => (
            <Link key={path} to={path} className="dda-card" data-main={index === 0 || undefined}>
              <span className="dda-card-picture">
                <Poster />
              </span>
              <span className="dda-game-label">
                <strong>{title}</strong> <span>{tagline}</span> <Best />
                <span className="dda-round">
                  <Icon name="play" />
                </span>
              </span>
            </Link>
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
