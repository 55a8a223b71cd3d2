import { SlowNote } from '../../../shell/saves/SlowNote.tsx';
import { MEDAL_PICTURES } from '../art/menu/index.ts';
import { medalFor, type Medal } from '../rules/medals.ts';
import type { Best as BestScore } from '../save.ts';

export function MedalPicture({ medal }: { medal: Medal | undefined }) {
  return (
    <img
      className="dda-medal"
      src={MEDAL_PICTURES[medal?.name ?? 'none']}
      alt={`${medal?.name ?? 'No'} medal`}
    />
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
