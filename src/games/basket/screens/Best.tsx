import { SlowNote } from '../../../shell/SlowNote.tsx';
import bronze from '../art/menu/medal-bronze.svg';
import gold from '../art/menu/medal-gold.svg';
import none from '../art/menu/medal-none.svg';
import silver from '../art/menu/medal-silver.svg';
import { medalFor, type Medal } from '../rules/medals.ts';
import type { Best as BestScore } from '../save.ts';

const PICTURES = { bronze, silver, gold, none };

export function MedalPicture({ medal }: { medal: Medal | undefined }) {
  return (
    <img className="dda-medal" src={PICTURES[medal?.name ?? 'none']} alt={`${medal?.name ?? 'No'} medal`} />
  );
}

/** A best score with its medal. */
export function Best({ score, speed }: BestScore) {
  return (
    <span className="dda-best">
      <MedalPicture medal={medalFor(score)} />{' '}
      <span>
        Best <b>{score}</b>
        <SlowNote speed={speed} />
      </span>
    </span>
  );
}
