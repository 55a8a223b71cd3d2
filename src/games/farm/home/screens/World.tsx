import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useShellState } from '../../../../shell/mount/store.ts';
import { scaleFor, seenBy } from '../rules/camera.ts';
import { WORLD } from '../rules/layout.ts';
import { useDragging } from './use-dragging.ts';
import { useVisit } from './visit-context.ts';

/** Lies exactly over the world that the canvas draws, and carries its buttons along as the camera pans. */
export function World({ closeBasket, children }: { closeBasket: () => void; children: ReactNode }) {
  const { visit } = useVisit();
  const size = useShellState((state) => state.size);
  const centre = useStore(visit.store, (state) => state.centre);
  const { left, top } = seenBy(size, centre);
  const scale = scaleFor(size);
  const style = {
    width: WORLD.width * scale,
    height: WORLD.height * scale,
    transform: `translate(${-left * scale}px, ${-top * scale}px)`,
  };
  return (
    <div
      className="dda-home-world"
      role="presentation"
      data-area="garden"
      style={style}
      {...useDragging(closeBasket)}
    >
      {children}
    </div>
  );
}
