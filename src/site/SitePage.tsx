import type { ComponentType, ReactNode } from 'react';
import { download } from '../runtime/download.ts';
import { ShellProvider } from '../shell/mount/ShellProvider.tsx';
import { useDownload } from '../shell/play/use-download.ts';
import { PageScreens } from '../shell/screens/PageScreens.tsx';
import { isEmbedded } from './embedded.ts';
import { useCurrentPlayer } from './players/use-players.ts';
import { useTitle } from './use-title.ts';

const SKY = download(() => import('./NightSky.tsx'));

/** Every game's download has the pages for being lost and for a failure, so their sky comes only when one is shown. */
function LateSky() {
  const sky = useDownload(SKY);
  return sky && <sky.NightSky />;
}

interface SitePageProps {
  title?: string;
  /** `NightSky`, from a page that must have it in its first frame. */
  Sky?: ComponentType;
  corner?: ReactNode;
  /** A screen to lay over the page, and what closes it. */
  overlay?: ReactNode;
  onBack?: (() => void) | undefined;
  children: ReactNode;
}

/** A page that is not a game, in the games' own shell so that it looks and steers as they do. */
export function SitePage({ title, Sky = LateSky, corner, overlay, onBack, children }: SitePageProps) {
  useTitle(title);
  const { storageKey, isGentle } = useCurrentPlayer();
  return (
    <ShellProvider props={isEmbedded() ? {} : { autoFocus: true, corner, storageKey, gentle: isGentle }}>
      <PageScreens overlay={overlay} onBack={onBack}>
        <Sky />
        {children}
      </PageScreens>
    </ShellProvider>
  );
}
