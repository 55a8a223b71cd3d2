import type { ComponentProps, FocusEvent } from 'react';
import { useShell } from '../../../../shell/mount/store.ts';
import { overlaps, type Box } from '../../../../sim/box.ts';
import { WORLD } from '../rules/layout.ts';
import { bringIntoView, styleOver } from './looking.ts';
import { isSteering } from './steering.ts';
import { useVisit } from './visit-context.ts';

interface WorldButtonProps extends ComponentProps<'button'> {
  box: Box;
  isMain: boolean;
  /** The focus has come here by a key, a gamepad or a screen reader. */
  onSteered?: () => void;
}

/** An unseen button over part of the world. The camera follows the focus to it. */
export function WorldButton({ box, isMain, onSteered, ...rest }: WorldButtonProps) {
  const { store } = useShell();
  const { visit } = useVisit();
  // The smaller lies on top, so that nothing can be lost behind a tree.
  const zIndex = Math.round((WORLD.width * WORLD.height) / ((box.right - box.left) * (box.bottom - box.top)));

  function follow({ currentTarget }: FocusEvent<HTMLElement>) {
    const [at, frame] = [currentTarget, currentTarget.closest('.dda')].map((each) =>
      each?.getBoundingClientRect(),
    );
    // What a pointer presses is in view, and must not move from under it.
    if (!isSteering(store.getState()) && at && frame && overlaps(at, frame)) return;
    bringIntoView(visit, store.getState().size, box);
    onSteered?.();
  }

  return (
    <button
      type="button"
      className="dda-home-thing"
      style={{ ...styleOver(box), zIndex }}
      data-main={isMain || undefined}
      onFocus={follow}
      {...rest}
    />
  );
}
