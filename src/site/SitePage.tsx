import type { ReactNode } from 'react';
import { ShellProvider } from '../shell/mount/ShellProvider.tsx';
import { PageScreens } from '../shell/screens/PageScreens.tsx';
import { Backdrop } from '../shell/ui/Backdrop.tsx';
import { Creature } from '../shell/ui/Creature.tsx';
import { LIFE, MOON } from './art/life.ts';
import lobbyTall from './art/lobby-tall.svg';
import lobbyWide from './art/lobby-wide.svg';
import { isEmbedded } from './embedded.ts';
import { useCurrentPlayer } from './players/use-players.ts';
import { useTitle } from './use-title.ts';

interface SitePageProps {
  title?: string;
  corner?: ReactNode;
  /** A screen to lay over the page, and what closes it. */
  overlay?: ReactNode;
  onBack?: (() => void) | undefined;
  children: ReactNode;
}

/** A page that is not a game, in the games' own shell so that it looks and steers as they do. */
export function SitePage({ title, corner, overlay, onBack, children }: SitePageProps) {
  useTitle(title);
  const { storageKey, isGentle } = useCurrentPlayer();
  return (
    <ShellProvider props={isEmbedded() ? {} : { autoFocus: true, corner, storageKey, gentle: isGentle }}>
      <PageScreens overlay={overlay} onBack={onBack}>
        <Backdrop wide={lobbyWide} tall={lobbyTall} life={LIFE} />
        <Creature className="dda-tall-only dda-moon" {...MOON} />
        {children}
      </PageScreens>
    </ShellProvider>
  );
}
