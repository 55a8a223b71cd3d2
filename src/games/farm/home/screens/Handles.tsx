import { useStore } from 'zustand';
import { useShallow } from 'zustand/shallow';
import { useHomeWords } from '../../words/home.ts';
import basket from '../art/icons/basket.svg';
import emptyHeart from '../art/icons/heart-empty.svg';
import heart from '../art/icons/heart.svg';
import move from '../art/icons/move.svg';
import { heldAs, putInBasket } from '../handling.ts';
import { GOODS } from '../rules/goods.ts';
import { partOf } from '../rules/looks.ts';
import { owns } from '../rules/owned.ts';
import type { Held } from '../view/stage.ts';
import type { Opened } from './Basket.tsx';
import { FlowerPicture, GoodPicture } from './pictures.tsx';
import { Tool } from './Tool.tsx';
import { useVisit } from './visit-context.ts';

const pictureOf = (held: Held) =>
  held.type === 'flower' ? <FlowerPicture flower={held.flower} /> : <GoodPicture good={held.decoration} />;

/** What can be done with the thing that she last tapped, or has in her hand. It lies clear of her next tap. */
export function Handles({ onBasket }: { onBasket: (opened: Opened) => void }) {
  const t = useHomeWords();
  const { visit, home } = useVisit();
  const { held, chosen } = useStore(
    visit.store,
    useShallow((state) => ({ held: state.held, chosen: state.chosen })),
  );

  if (held) {
    return (
      <div className="dda-home-handles" data-area="tools" data-holding>
        <span>{pictureOf(held)}</span>
        <Tool
          label={t('home.tools.cancel')}
          icon="undo"
          shortcut="back"
          onClick={() => visit.store.setState({ held: null })}
        />
      </div>
    );
  }

  if (chosen?.type === 'house' || chosen?.type === 'farmer') {
    const isHouse = chosen.type === 'house';
    const parts = isHouse ? ['paint'] : ['hat', 'costume'];
    const good = GOODS.find((each) => owns(home, each) && parts.includes(partOf(each) ?? ''));
    return (
      good && (
        <div className="dda-home-handles" data-area="tools">
          <Tool
            label={t(isHouse ? 'home.tools.paint' : 'home.tools.dress')}
            shortcut="dig"
            onClick={() => onBasket({ shelf: isHouse ? 'paints' : 'clothes', bed: null })}
          >
            <GoodPicture good={good} />
          </Tool>
        </div>
      )
    );
  }

  const thing = heldAs(home, chosen);
  if (!thing) return null;
  const isMarked = thing.type === 'decoration' && home.marked.includes(thing.decoration);
  return (
    <div className="dda-home-handles" data-area="tools">
      <span>{pictureOf(thing)}</span>
      <Tool
        label={t('home.tools.move')}
        picture={move}
        shortcut="dig"
        onClick={() => visit.store.setState({ held: thing })}
      />
      <Tool label={t('home.tools.putAway')} picture={basket} onClick={() => putInBasket(visit, thing)} />
      {thing.type === 'decoration' && (
        <Tool
          label={t('home.tools.favourite')}
          picture={isMarked ? heart : emptyHeart}
          aria-pressed={isMarked}
          onClick={() => visit.send({ type: 'mark', decoration: thing.decoration })}
        />
      )}
    </div>
  );
}
