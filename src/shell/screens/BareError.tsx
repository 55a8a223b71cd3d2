import type { Game } from '../mount/game.ts';
import type { GameProps } from '../mount/props.ts';
import { messageOf } from './ErrorScreen.tsx';

/** The last resort, for a place where not even the error screen can run, such as a host's test in jsdom. */
export function BareError({ game, props, error }: { game: Game; props: GameProps<never>; error: unknown }) {
  return (
    <div className={props.className} style={props.style} data-game={game.id} data-screen="error" role="alert">
      {`${game.component} cannot run here: ${messageOf(error)}`}
    </div>
  );
}
