import type { ReactNode } from 'react';
import type { KnownSaves } from '../saves/pictures.ts';
import { BareError } from '../screens/BareError.tsx';
import type { AnyCatalogue } from '../words/use-game-words.ts';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import type { Game } from './game.ts';
import { GameFailure } from './GameFailure.tsx';
import { GameLanguage } from './GameLanguage.tsx';
import { checkProps, type GameProps } from './props.ts';
import { Requirements } from './Requirements.tsx';
import { ShellProvider } from './ShellProvider.tsx';

interface GameMountProps {
  game: Game;
  words: AnyCatalogue;
  saves?: KnownSaves;
  props: GameProps<never>;
  children: ReactNode;
}

/** The outside of every game: its own shell, and the net that keeps its failures from the host. */
export function GameMount({ game, words, saves, props, children }: GameMountProps) {
  const showBareError = (error: unknown) => <BareError game={game} props={props} error={error} />;
  return (
    <ErrorBoundary fallback={showBareError}>
      <Requirements />
      <GameLanguage words={words} props={props}>
        <ShellProvider game={game} saves={saves} props={props}>
          {/* A run belongs to the saves and the rules that it began with. */}
          <ErrorBoundary key={`${Boolean(props.gentle)} ${props.storageKey}`} fallback={showError}>
            <Checked props={props}>{children}</Checked>
          </ErrorBoundary>
        </ShellProvider>
      </GameLanguage>
    </ErrorBoundary>
  );
}

/** Inside the boundary, so that a wrong prop is shown in the game's own box. */
function Checked({ props, children }: Pick<GameMountProps, 'props' | 'children'>) {
  checkProps(props);
  return children;
}

function showError(error: unknown, retry: () => void) {
  return <GameFailure error={error} onRetry={retry} />;
}
