import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router';
import { watchLanguage } from './site/chosen-language.ts';
import { isEmbedded } from './site/embedded.ts';
import { keepOffline } from './site/offline.ts';
import { watchPlayers } from './site/players/roster.ts';
import { Site } from './site/Site.tsx';
import { SiteLanguage } from './site/SiteLanguage.tsx';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root element.');

// A host also serves a page by its file's name, and /arcade/ as /arcade. The router would know neither.
const base = import.meta.env.BASE_URL;
const path = `${location.pathname}/` === base ? base : location.pathname.replace(/(index)?\.html$/, '');
if (path !== location.pathname) history.replaceState(null, '', path + location.search + location.hash);

// A visitor to another's page has not asked for the whole arcade, or for it to be kept.
if (isEmbedded()) {
  document.documentElement.classList.add('embedded');
} else {
  watchLanguage();
  // After loading, so that fetching the other games does not slow this one.
  if (import.meta.env.PROD) addEventListener('load', () => void keepOffline());
  watchPlayers();
  // It reads every game's saves, and no page needs it to open.
  import('./site/grown-ups/progress.ts').then(({ watchProgress }) => watchProgress(), console.error);
}

createRoot(root).render(
  <StrictMode>
    <BrowserRouter basename={base}>
      <SiteLanguage>
        <Site />
      </SiteLanguage>
    </BrowserRouter>
  </StrictMode>,
);
