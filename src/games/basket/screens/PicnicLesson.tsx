import type { Creature } from '../../../runtime/canvas/life.ts';
import hand from '../../../shell/art/hand.svg';
import spark from '../../../shell/art/spark.svg';
import { isPointing, useShellState } from '../../../shell/mount/store.ts';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { Directions } from '../../../shell/ui/Prompt.tsx';
import { LAND_ART } from '../art/index.ts';
import type { Land } from '../lands.ts';
import { useBasketWords, type BasketWords } from '../words/index.ts';
import { Mascot } from './Mascot.tsx';
import { Party } from './Party.tsx';
import { usePair } from './use-pair.ts';

export const picnicLessonWords = (t: BasketWords, land: Land) =>
  `${t(`lands.${land}.aloudGentle`)} ${t('picnic.lesson.aloud')}`;

/** How to play gently, in three pictures. */
export function PicnicLesson({ land, guests }: { land: Land; guests: readonly Creature[] }) {
  const t = useBasketWords();
  const { treat, poison } = LAND_ART[land].things;
  const hasButtons = !useShellState(isPointing);
  const pair = usePair();
  return (
    <>
      <ul className="dda-lesson">
        <li className="dda-legend dda-lesson-catch">
          <Mascot mood="eager" />
          <Icon name="right" />
          <img src={treat.pictures[0]} alt="" />
          <span>{hasButtons ? !pair && <Directions /> : <img src={hand} alt="" />}</span>
          <strong>{t('picnic.lesson.catch')}</strong>
        </li>
        <li className="dda-legend dda-lesson-dizzy" data-tone="poison">
          <img src={poison.pictures[0]} alt="" />
          <Mascot mood="dizzy" />
          <span>
            <img src={spark} alt="" />
            <img src={spark} alt="" />
          </span>
          <strong>{t('picnic.lesson.dizzy')}</strong>
        </li>
        <li className="dda-legend dda-lesson-picnic" data-tone="power">
          <Party land={land} guests={guests} />
          <strong>{t('picnic.lesson.fill')}</strong>
        </li>
      </ul>
      {pair && <pair.PairControls />}
    </>
  );
}
