import { useShape, useShell, useShellState } from '../../../shell/mount/store.ts';
import { Occasion } from '../screens/Occasion.tsx';
import turn from './art/turn.svg';
import type { Challenge } from './link.ts';
import { Figure, Ghosts } from './Rival.tsx';

function seatNote({ seats }: Challenge, players: number): string {
  if (seats.length === players) return '';
  return players === 1 ? 'A helper joins you!' : 'Share one basket!';
}

export function invitationWords(challenge: Challenge, players: number): string {
  const { round, score, seconds } = challenge;
  const dare = {
    endless: `Your friend scored ${score}. Can you beat the ghost?`,
    picnic: `Your friend filled the basket in ${seconds} seconds. Can you be quicker than the ghost?`,
  }[round];
  return `A challenge! ${dare} ${seatNote(challenge, players)}`.trim();
}

/** Whom she is to beat, and what. */
export function Invitation({ challenge }: { challenge: Challenge }) {
  const note = seatNote(challenge, useShell().seats.length);
  const isAskew = useShape() !== challenge.shape;
  const canTurn = useShellState(({ device }) => device === 'touch');
  return (
    <Occasion className="dda-invitation">
      <p>
        <strong>Can you beat me?</strong>
        <Figure feat={challenge} />
        {note && <small>{note}</small>}
        {isAskew && canTurn && <img src={turn} alt="Turn the screen to see more." />}
      </p>
      <Ghosts count={challenge.seats.length} />
    </Occasion>
  );
}
