import { lazy, useEffect, useRef } from 'react';
import { Route, Routes } from 'react-router';
import { download } from '../runtime/download.ts';
import { shieldDoubleTaps } from '../runtime/input/double-taps.ts';
import { Mishap } from '../runtime/mishap.ts';
import { ErrorBoundary } from '../shell/mount/ErrorBoundary.tsx';
import type { Device } from '../shell/mount/store.ts';
import { LastDeviceContext } from '../shell/mount/use-root-input.ts';
import { AllSavesContext } from '../shell/saves/SavePicture.tsx';
import { ErrorScreen } from '../shell/screens/ErrorScreen.tsx';
import { useShellWords } from '../shell/words/index.ts';
import { GamePage } from './GamePage.tsx';
import { HomeLink } from './HomeLink.tsx';
import { NotFound } from './NotFound.tsx';
import { pathOf } from './pages.ts';
import { PLAYABLES } from './playable.ts';
import { WithPlayers } from './players/WithPlayers.tsx';
import { SitePage } from './SitePage.tsx';

const Lobby = lazy(() => import('./Lobby.tsx'));
const EmbedPage = lazy(() => import('./embed/EmbedPage.tsx'));
const ALL_SAVES = download(async () => (await import('./all-saves.ts')).ALL_SAVES);

const ROUTES = [
  {
    path: '/',
    page: (
      <WithPlayers>
        <Lobby />
      </WithPlayers>
    ),
  },
  {
    path: '/embed',
    page: (
      // Its games stand for a host's, which know only their own saves.
      <AllSavesContext value={null}>
        <EmbedPage />
      </AllSavesContext>
    ),
  },
  ...PLAYABLES.map((each) => ({
    path: pathOf(each.game, ':below?'),
    page: (
      <WithPlayers>
        <GamePage {...each} />
      </WithPlayers>
    ),
  })),
];

/** It has no Suspense boundary, because after a fallback React holds the page back for 300 ms. */
export function Site() {
  const lastDeviceRef = useRef<Device>(null);

  // A page's own shield goes with the page, and the second tap would land on the next one.
  useEffect(() => {
    const listening = new AbortController();
    shieldDoubleTaps(document.getElementById('root') ?? document.body, listening.signal);
    return () => listening.abort();
  }, []);

  return (
    <AllSavesContext value={ALL_SAVES}>
      <LastDeviceContext value={lastDeviceRef}>
        <Routes>
          {ROUTES.map(({ path, page }) => (
            <Route
              key={path}
              path={path}
              element={
                <ErrorBoundary key={path} fallback={showLoadFailure}>
                  {page}
                </ErrorBoundary>
              }
            />
          ))}
          <Route
            path="*"
            element={
              <WithPlayers>
                <NotFound />
              </WithPlayers>
            }
          />
        </Routes>
      </LastDeviceContext>
    </AllSavesContext>
  );
}

const showLoadFailure = (cause: unknown) => <LoadFailure cause={cause} />;

/** A browser remembers a failed import, and an update may have removed the file, so only a reload can retry. */
function LoadFailure({ cause }: { cause: unknown }) {
  const t = useShellWords();
  return (
    <WithPlayers>
      <SitePage title={t('error.title')} corner={<HomeLink />}>
        <ErrorScreen
          error={new Mishap('page', 'A page did not load.', { cause })}
          onRetry={() => location.reload()}
        />
      </SitePage>
    </WithPlayers>
  );
}
