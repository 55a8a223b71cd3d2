import twoFaces from '../../../shell/art/two-faces.svg';
import { SlowNote } from '../../../shell/saves/SlowNote.tsx';
import { MEDAL_PICTURES } from '../art/menu/index.ts';
import { finestOf, type Medal } from '../rules/medals.ts';
import type { Best as BestScore } from '../save.ts';
import type { CardWords } from '../words/card.ts';

/** These are handed their words, because the lobby shows them too, and has only the card's. */
interface Worded {
  t: CardWords;
}

export function MedalPicture({ t, medal = 'none' }: Worded & { medal: Medal | 'none' | undefined }) {
  return <img className="dda-medal" src={MEDAL_PICTURES[medal]} alt={t(`card.medals.${medal}`)} />;
}

interface Whose extends Worded {
  /** Made by two. */
  isTogether?: boolean;
}

export const TwoFaces = ({ t }: Worded) => (
  <img className="dda-two-faces" src={twoFaces} alt={t('card.record.together')} />
);

/** A best score with its medal. */
export function Best({ t, score, speed, medals, isTogether }: BestScore & Whose) {
  return (
    <span className="dda-best">
      <MedalPicture t={t} medal={finestOf(medals)} /> {isTogether && <TwoFaces t={t} />}
      <span>
        <span>{t('card.record.best')}</span> <b>{t.number(score)}</b>
        <SlowNote speed={speed} />
      </span>
    </span>
  );
}

/** How many picnics a gentle player has had, with their medal. */
export function PicnicCount({ t, picnics, isTogether }: { picnics: number } & Whose) {
  return (
    <span className="dda-best">
      <MedalPicture t={t} medal={finestOf(picnics)} /> {isTogether && <TwoFaces t={t} />}
      <span>
        <span>{t('card.record.picnics')}</span> <b>{t.number(picnics)}</b>
      </span>
    </span>
  );
}
