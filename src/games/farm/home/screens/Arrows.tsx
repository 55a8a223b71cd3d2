import { useStore } from 'zustand';
import { useShellState } from '../../../../shell/mount/store.ts';
import { RoundButton } from '../../../../shell/ui/Button.tsx';
import { useHomeWords } from '../../words/home.ts';
import { marginsOf, seenBy } from '../rules/camera.ts';
import { BEDS } from '../rules/home.ts';
import { bedBox, HOUSE_BOX, LAWN } from '../rules/layout.ts';
import { pan } from './looking.ts';
import { useIsSteering } from './steering.ts';
import { useVisit } from './visit-context.ts';

const WAYS = [
  { way: 'left', x: -1, y: 0 },
  { way: 'up', x: 0, y: -1 },
  { way: 'right', x: 1, y: 0 },
  { way: 'down', x: 0, y: 1 },
] as const;

/** In the world's units. Less than this is not worth a button. */
const LEAST_HIDDEN = 50;
/** As a share of the screen. */
const STRIDE = 0.6;

/** Taps that pan, toward whatever a small screen has no room for. Keys have no need: the camera follows the focus. */
export function Arrows() {
  const t = useHomeWords();
  const { visit, home } = useVisit();
  const size = useShellState((state) => state.size);
  const isPointing = !useIsSteering();
  const seen = seenBy(
    size,
    useStore(visit.store, (state) => state.centre),
  );
  const isPlacing = useStore(visit.store, ({ held }) => held?.type === 'decoration');
  // Bare grass under the buttons is not worth another one.
  const front = isPlacing ? LAWN.bottom : Math.max(bedBox(BEDS - 1).bottom, ...home.placed.map(({ y }) => y));
  const hidden = {
    left: seen.left - LAWN.left,
    right: LAWN.right - seen.right,
    up: seen.top - HOUSE_BOX.top,
    down: front - seen.bottom + marginsOf(size).bottom,
  };
  const stride = { x: (seen.right - seen.left) * STRIDE, y: (seen.bottom - seen.top) * STRIDE };

  return (
    <div className="dda-home-arrows">
      {WAYS.filter(({ way }) => isPointing && hidden[way] > LEAST_HIDDEN).map(({ way, x, y }) => (
        <RoundButton
          key={way}
          icon={way}
          label={t(`home.look.${way}`)}
          data-way={way}
          // It may go with this press, and must not take the focus with it.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => pan(visit, size, { x: x * stride.x, y: y * stride.y })}
        />
      ))}
    </div>
  );
}
