import { useNavigate, useParams, useSearchParams } from 'react-router';
import { HomeLink } from './HomeLink.tsx';
import { NotFound } from './NotFound.tsx';
import { pathOf } from './pages.ts';
import type { Playable } from './playable.ts';
import { useTitle } from './use-title.ts';

/** A game that fills the window, with its theme and seed kept in the address. */
export function GamePage({ game, Component }: Playable) {
  const navigate = useNavigate();
  const [search] = useSearchParams();
  const theme = useParams().theme?.toLowerCase() ?? null;
  const seed = search.get('seed');
  useTitle();
  if (theme && !Object.hasOwn(game.themes ?? {}, theme)) return <NotFound />;

  return (
    <Component
      autoFocus
      // Anything but a number is passed on as NaN, for the game to refuse by name.
      seed={seed ? Number(seed) : undefined}
      corner={<HomeLink />}
      theme={theme}
      onThemeChange={(next) => void navigate({ pathname: pathOf(game, next), search: String(search) })}
    />
  );
}
