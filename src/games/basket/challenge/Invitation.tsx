import { useShape, useShell, useShellState } from '../../../shell/mount/store.ts';
import { Occasion } from '../screens/Occasion.tsx';
import { useBasketWords, type BasketWords } from '../words/index.ts';
import turn from './art/turn.svg';
import type { Challenge } from './link.ts';
import { Figure, Ghosts } from './Rival.tsx';

function seatNote(t: BasketWords, { seats }: Challenge, players: number): string {
  if (seats.length === players) return '';
  return t(players === 1 ? 'challenge.helper' : 'challenge.shareBasket');
}

export function invitationWords(t: BasketWords, challenge: Challenge, players: number): string {
  const { round, score, seconds } = challenge;
  return `${t(`challenge.aloud.${round}`, { score, seconds })} ${seatNote(t, challenge, players)}`.trim();
}

/** Whom she is to beat, and what. */
export function Invitation({ challenge }: { challenge: Challenge }) {
  const t = useBasketWords();
  const note = seatNote(t, challenge, useShell().seats.length);
  const isAskew = useShape() !== challenge.shape;
  const canTurn = useShellState(({ device }) => device === 'touch');
  return (
    <Occasion className="dda-invitation">
      <p>
        <strong>{t('challenge.dare')}</strong>
        <Figure feat={challenge} />
        {note && <small>{note}</small>}
        {isAskew && canTurn && <img src={turn} alt={t('challenge.turn')} />}
      </p>
      <Ghosts count={challenge.seats.length} />
    </Occasion>
  );
}
