import { useState } from 'react';
import { useLocation, useNavigate, useParams, type Location } from 'react-router';
import type { Game } from '../shell/mount/game.ts';
import { isEmbedded } from './embedded.ts';
import { pathOf } from './pages.ts';

/** The theme in the address, or null on the game's menu. In the browser's history it is one step past the menu. */
export function useTheme(game: Game) {
  const navigate = useNavigate();
  const location: Location<{ followsMenu?: boolean } | null> = useLocation();
  const inAddress = useParams().theme?.toLowerCase() ?? null;
  // The router follows a moment after the game, so a choice stands in for the address until that changes.
  const [choice, setChoice] = useState<{ theme: string | null; madeAt: Location }>();

  function choose(theme: string | null): void {
    setChoice({ theme, madeAt: location });
    const to = { pathname: pathOf(game, theme), search: location.search };
    // A frame shares its history with the page around it, whose Back button is not ours to use.
    if (isEmbedded()) void navigate(to, { replace: true });
    else if (theme) void navigate(to, { state: { followsMenu: true } });
    else if (location.state?.followsMenu) void navigate(-1);
    else void navigate(to, { replace: true });
  }

  return [choice?.madeAt === location ? choice.theme : inAddress, choose] as const;
}
