import { useSearchParams } from 'react-router';
import { MayReloadContext } from '../shell/mount/GameFailure.tsx';
import { isEmbedded, MESSAGES_TO_PARENT } from './embedded.ts';
import { HomeLink } from './HomeLink.tsx';
import { NotFound } from './NotFound.tsx';
import type { Playable } from './playable.ts';
import { useTheme } from './use-theme.ts';
import { useTitle } from './use-title.ts';

/** A game that fills the window, with its theme and seed kept in the address. */
export function GamePage({ game, Component }: Playable) {
  const [search] = useSearchParams();
  const [theme, chooseTheme] = useTheme(game);
  const seed = Number(search.get('seed') || NaN);
  useTitle();
  if (theme && !Object.hasOwn(game.themes ?? {}, theme)) return <NotFound />;

  return (
    <MayReloadContext value>
      <Component
        {...(isEmbedded() ? MESSAGES_TO_PARENT : { autoFocus: true, corner: <HomeLink /> })}
        // A child cannot mend a mangled link, so it gets an ordinary game.
        seed={Number.isSafeInteger(seed) ? seed : undefined}
        gentle={search.has('gentle')}
        theme={theme}
        onThemeChange={chooseTheme}
      />
    </MayReloadContext>
  );
}
