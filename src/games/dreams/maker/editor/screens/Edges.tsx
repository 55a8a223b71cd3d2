import { useStore } from 'zustand';
import type { Direction } from '../../../../../runtime/input/gamepad.ts';
import { Button } from '../../../../../shell/ui/Button.tsx';
import { Icon } from '../../../../../shell/ui/Icon.tsx';
import { useMakerWords } from '../../../words/maker.ts';
import { growsToward, type Join } from '../../edits/pages.ts';
import addPage from '../art/add-page.svg';
import removePage from '../art/remove-page.svg';
import type { Bench } from '../bench.ts';
import { PictureButton } from './PictureButton.tsx';

const EDGES: { way: Direction; grows?: Join }[] = [
  { way: 'left' },
  { way: 'up', grows: 'upward' },
  { way: 'right', grows: 'across' },
  { way: 'down' },
];

/** An arrow at each edge where there is more to see. Where the room ends, it can be made longer or shorter. */
export function Edges({ bench, onLost }: { bench: Bench; onLost: () => void }) {
  const t = useMakerWords();
  const more = useStore(bench.camera.store);
  const plan = useStore(bench.store, (state) => state.history.plan);

  // The buttons that add a page keep to the room's own edges.
  const nudges: Partial<Record<Direction, string>> = {
    up: `0 ${more.spareTop}px`,
    right: `${-more.spareRight}px ${more.spareTop / 2}px`,
  };

  /** A button that has the focus may be gone after its press. */
  const pressing = (act: () => void) => () => {
    act();
    onLost();
  };

  return EDGES.map(({ way, grows }) => (
    <div key={way} className="dda-maker-edge" data-way={way} style={{ translate: nudges[way] }}>
      {more[way] && (
        <Button
          className="dda-round dda-maker-arrow"
          aria-label={t(`maker.edges.${way}`)}
          title={t(`maker.edges.${way}`)}
          onClick={pressing(() => bench.camera.step(way))}
        >
          <Icon name={way} />
        </Button>
      )}
      {!more[way] && grows && growsToward(plan, grows) && (
        <>
          <PictureButton
            className="dda-round dda-add-page"
            label={t(`maker.edges.add.${grows}`)}
            picture={addPage}
            onClick={pressing(() => bench.addPage(grows))}
          />
          {plan.pages.length > 1 && (
            <PictureButton
              label={t('maker.edges.remove')}
              picture={removePage}
              onClick={pressing(() => bench.removePage())}
            />
          )}
        </>
      )}
    </div>
  ));
}
