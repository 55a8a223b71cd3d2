import { use, useEffect, useState } from 'react';
import { useSearchParams } from 'react-router';
import { MayReloadContext } from '../shell/mount/GameFailure.tsx';
import { PlacesContext } from '../shell/mount/places.ts';
import { LanguageContext } from '../shell/words/use-words.ts';
import { addressOf } from './address.ts';
import { isEmbedded, MESSAGES_TO_PARENT } from './embedded.ts';
import { HomeLink } from './HomeLink.tsx';
import { NotFound } from './NotFound.tsx';
import { pathOf } from './pages.ts';
import type { Playable } from './playable.ts';
import { CornerFace } from './players/CornerFace.tsx';
import { useCurrentPlayer } from './players/use-players.ts';
import { useBelow } from './use-below.ts';
import { useTitle } from './use-title.ts';

/** A game that fills the window, with its theme, place and seed kept in the address. */
export function GamePage({ game, Component }: Playable) {
  const [search] = useSearchParams();
  const [below, goTo] = useBelow(game);
  const here = below && Object.hasOwn(game.places ?? {}, below.name) ? below : null;
  const theme = here ? null : (below?.name ?? null);
  const seed = Number(search.get('seed') || NaN);
  // As she was on arriving, because a change made in another tab must not end her run.
  const [player] = useState(useCurrentPlayer());
  const language = use(LanguageContext);
  useTitle();
  // The lobby has no button to leave fullscreen by.
  useEffect(() => () => void (document.fullscreenElement && document.exitFullscreen()), []);
  if (theme && !game.themes?.includes(theme)) return <NotFound />;

  const corner = (
    <>
      <HomeLink />
      <CornerFace />
    </>
  );
  const places = {
    here,
    goTo,
    addressOf: (name: string) => addressOf(pathOf(game, name)).href,
    isFramed: isEmbedded(),
  };
  return (
    <MayReloadContext value>
      <PlacesContext value={places}>
        <Component
          {...(isEmbedded()
            ? MESSAGES_TO_PARENT
            : { autoFocus: true, corner, storageKey: player.storageKey })}
          // A child cannot mend a mangled link, so it gets an ordinary game.
          seed={Number.isSafeInteger(seed) ? seed : undefined}
          gentle={search.has('gentle') || (!isEmbedded() && player.isGentle)}
          players={search.get('players') === '2' ? 2 : 1}
          locale={language}
          theme={theme}
          onThemeChange={(name) => goTo(name ? { name, code: '' } : null)}
        />
      </PlacesContext>
    </MayReloadContext>
  );
}
