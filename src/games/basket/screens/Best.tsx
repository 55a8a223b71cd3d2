import twoFaces from '../../../shell/art/two-faces.svg';
import { SlowNote } from '../../../shell/saves/SlowNote.tsx';
import { MEDAL_PICTURES } from '../art/menu/index.ts';
import { finestOf, type Medal } from '../rules/medals.ts';
import type { Best as BestScore } from '../save.ts';

export function MedalPicture({ medal }: { medal: Medal | undefined }) {
  return <img className="dda-medal" src={MEDAL_PICTURES[medal ?? 'none']} alt={`${medal ?? 'No'} medal`} />;
}

interface Whose {
  /** Made by two. */
  isTogether?: boolean;
}

export const TwoFaces = () => <img className="dda-two-faces" src={twoFaces} alt="Together:" />;

/** A best score with its medal. */
export function Best({ score, speed, medals, isTogether }: BestScore & Whose) {
  return (
    <span className="dda-best">
      <MedalPicture medal={finestOf(medals)} /> {isTogether && <TwoFaces />}
      <span>
        Best <b>{score}</b>
        <SlowNote speed={speed} />
      </span>
    </span>
  );
}

/** How many picnics a gentle player has had, with their medal. */
export function PicnicCount({ picnics, isTogether }: { picnics: number } & Whose) {
  return (
    <span className="dda-best">
      <MedalPicture medal={finestOf(picnics)} /> {isTogether && <TwoFaces />}
      <span>
        Picnics <b>{picnics}</b>
      </span>
    </span>
  );
}
