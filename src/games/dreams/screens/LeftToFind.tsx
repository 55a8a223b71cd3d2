import { useStore } from 'zustand';
import { Styles } from '../../../shell/ui/Styles.tsx';
import { FIND_ART, FIND_PICTURES } from '../art/finds/index.ts';
import { ALL_FEATHERS, ALL_FRIENDS, ALL_MOONS } from '../rooms/list.ts';
import type { Look } from '../rules/room/room.ts';
import type { DreamRun } from '../run.ts';
import { doorPicture } from '../view/things/doors.ts';
import { useDreamsWords } from '../words/index.ts';
import css from './left-to-find.css?inline';

/** What there is to dream on for: the deep dreams' doors, and how much has been found of all that there is. */
export function LeftToFind({ run }: { run: DreamRun }) {
  const t = useDreamsWords();
  const { stars, moons, friends, feathers, deepLooks, deepStars } = useStore(run.hud);
  return (
    <div className="dda-left-to-find">
      <Styles name="dreams-left">{css}</Styles>
      <ul>
        <Found picture={FIND_PICTURES.friend} name={t('ending.friends')} count={friends} of={ALL_FRIENDS} />
        <Found
          picture={FIND_PICTURES.feather}
          name={t('ending.feathers')}
          count={feathers}
          of={ALL_FEATHERS}
        />
        {deepStars.some((needed) => stars >= needed) && (
          <Found picture={FIND_PICTURES.moon} name={t('ending.moons')} count={moons} of={ALL_MOONS} />
        )}
      </ul>
      <ul>
        {deepLooks.map((look, index) => (
          <DeepDoor key={look} look={look} stars={stars} needed={deepStars[index] ?? 0} />
        ))}
      </ul>
    </div>
  );
}

function Found({ picture, name, count, of }: { picture: string; name: string; count: number; of: number }) {
  return (
    <li className="dda-plate">
      <img src={picture} alt={name} />
      <b>{`${count}/${of}`}</b>
    </li>
  );
}

function DeepDoor({ look, stars, needed }: { look: Look; stars: number; needed: number }) {
  const t = useDreamsWords();
  const isOpen = stars >= needed;
  return (
    <li className="dda-deep-door" data-open={isOpen || undefined}>
      <img src={doorPicture(look)} alt={t(isOpen ? 'ending.deepOpen' : 'ending.deepShut')} />
      {!isOpen && (
        <>
          <img className="dda-deep-lock" src={FIND_ART.starLock} alt="" />
          <span className="dda-plate">
            <img src={FIND_PICTURES.star} alt={t('ending.deepPrice')} />
            <b>{needed}</b>
          </span>
        </>
      )}
    </li>
  );
}
