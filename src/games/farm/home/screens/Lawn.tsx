import { useMemo, type MouseEvent } from 'react';
import { useStore } from 'zustand';
import { useShell } from '../../../../shell/mount/store.ts';
import { contains, type Box } from '../../../../sim/box.ts';
import { times } from '../../../../sim/lists.ts';
import { useHomeWords } from '../../words/home.ts';
import { footUnder, putDown, roomFor, type HeldDecoration } from '../handling.ts';
import type { Spot } from '../rules/home.ts';
import { LAWN } from '../rules/layout.ts';
import { whereIs } from '../whereabouts.ts';
import { middleOf, pointIn } from './looking.ts';
import { useVisit } from './visit-context.ts';
import { WorldButton } from './WorldButton.tsx';

const [COLUMNS, ROWS] = [15, 7];
/** They reach a little behind the lawn, since a finger points above a thing's foot. */
const TOP = LAWN.top - 40;
const [WIDTH, HEIGHT] = [(LAWN.right - LAWN.left) / COLUMNS, (LAWN.bottom + 1 - TOP) / ROWS];

const PATCHES = times(COLUMNS * ROWS, (index) => {
  const [column, row] = [index % COLUMNS, Math.floor(index / COLUMNS)];
  const [left, top] = [LAWN.left + column * WIDTH, TOP + row * HEIGHT];
  return { column, row, box: { left, top, right: left + WIDTH, bottom: top + HEIGHT } };
});

const patchAt = (spot: Spot) => PATCHES.findIndex(({ box }) => contains(box, spot));

/** Where a decoration can be put down. A pointer puts it exactly where it points, and keys step from patch to patch. */
export function Lawn() {
  const t = useHomeWords();
  const { announce } = useShell();
  const { visit, home } = useVisit();
  const hovered = useStore(visit.store, ({ held }) =>
    held?.type === 'decoration' ? patchAt(held.spot) : -1,
  );
  const id = useStore(visit.store, ({ held }) => (held?.type === 'decoration' ? held.id : null));
  const places = useMemo(() => PATCHES.map(({ box }) => whereIs(middleOf(box), home, id, t)), [home, id, t]);

  /** What she holds, hovering as near to this patch, or to this press on it, as there is room. */
  function over(box: Box, press?: MouseEvent<HTMLElement>): HeldDecoration | null {
    const { held } = visit.store.getState();
    if (held?.type !== 'decoration') return null;
    // A press on the patch where it hovers already means "yes, there".
    const isThere = contains(box, held.spot);
    const world = press?.detail ? press.currentTarget.parentElement : null;
    const wanted = press && world ? footUnder(pointIn(world, press), held.decoration) : middleOf(box);
    const spot = roomFor(home, held, isThere ? held.spot : wanted);
    return spot && { ...held, spot };
  }

  function hover(box: Box) {
    const held = over(box);
    if (held) visit.store.setState({ held });
  }

  function drop(box: Box, event: MouseEvent<HTMLElement>) {
    const held = over(box, event);
    if (held) putDown(visit, held);
    else announce(t('home.lawn.full'));
  }

  return PATCHES.map(({ column, row, box }, index) => (
    <WorldButton
      key={index}
      box={box}
      isMain={index === hovered}
      aria-label={t('home.lawn.patch', { row: row + 1, column: column + 1, place: places[index] ?? '' })}
      data-patch
      onSteered={() => hover(box)}
      onClick={(event) => drop(box, event)}
    />
  ));
}
