import { useEffect, useState } from 'react';
import { useLocation, useNavigate, useParams, type Location } from 'react-router';
import type { Game } from '../shell/mount/game.ts';
import type { Place } from '../shell/mount/places.ts';
import { isEmbedded } from './embedded.ts';
import { pathOf } from './pages.ts';

const keyOf = (place: Place | null) => (place ? `${place.name}#${place.code}` : '');

/**
 * The theme or place that the address names below a game's own, or null on the game's menu. Each is a step in the
 * browser's history, and going back in the game to the last one takes that step back.
 */
export function useBelow(game: Game) {
  const navigate = useNavigate();
  const location: Location<{ cameFrom?: string } | null> = useLocation();
  const name = useParams().below?.toLowerCase();
  // The router follows a moment after the game, so a choice stands in for the address until that changes.
  const [choice, setChoice] = useState<{ place: Place | null; madeAt: Location; stepsBack: boolean }>();
  const inAddress = name ? { name, code: location.hash.slice(1) } : null;

  // A quick Back can undo a choice before the router has followed it, and then the address never seems to change.
  useEffect(() => {
    if (!choice || choice.stepsBack) return undefined;
    const forget = () => setChoice(undefined);
    addEventListener('popstate', forget);
    return () => removeEventListener('popstate', forget);
  }, [choice]);

  function goTo(place: Place | null): void {
    const stepsBack = location.state?.cameFrom === keyOf(place);
    setChoice({ place, madeAt: location, stepsBack });
    const to = { pathname: pathOf(game, place?.name), search: location.search, hash: place?.code ?? '' };
    const isWayOut = !place || (place.name === name && !place.code);
    // A frame shares its history with the page around it, whose Back button is not ours to use.
    if (isEmbedded()) void navigate(to, { replace: true });
    else if (stepsBack) void navigate(-1);
    else if (isWayOut) void navigate(to, { replace: true });
    else void navigate(to, { state: { cameFrom: keyOf(inAddress) } });
  }

  return [choice?.madeAt === location ? choice.place : inAddress, goTo] as const;
}
