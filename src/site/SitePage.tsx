import type { ReactNode } from 'react';
import { Backdrop } from '../shell/Backdrop.tsx';
import { GameFrame } from '../shell/GameFrame.tsx';
import { GameShell } from '../shell/GameShell.tsx';
import lobbyTall from './art/lobby-tall.svg';
import lobbyWide from './art/lobby-wide.svg';
import { useTitle } from './use-title.ts';

interface SitePageProps {
  title?: string;
  corner?: ReactNode;
  /** A screen to lay over the page, and what closes it. */
  overlay?: ReactNode;
  onBack?: (() => void) | undefined;
  children: ReactNode;
}

/** A page that is not a game, on the games' own stage so that it looks and steers as they do. */
export function SitePage({ title, corner, overlay, onBack, children }: SitePageProps) {
  useTitle(title);
  return (
    <GameShell props={{ autoFocus: true, corner }}>
      <GameFrame overlays={[overlay]} onBack={onBack}>
        <Backdrop wide={lobbyWide} tall={lobbyTall} />
        {children}
      </GameFrame>
    </GameShell>
  );
}
