import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { useShellState } from '../../../../shell/mount/store.ts';
import { scaleFor, seenBy } from '../rules/camera.ts';
import { WORLD } from '../rules/layout.ts';
import { useDragging } from './use-dragging.ts';
import { useVisit } from './visit-context.ts';

/** Lies exactly over the world that the canvas draws, and carries its buttons along as the camera pans. */
export function World({ closeBasket, children }: { closeBasket: () => void; children: ReactNode }) {
  const { store } = useVisit().visit;
  const size = useShellState((state) => state.size);
  const ref = useRef<HTMLDivElement>(null);
  const scale = scaleFor(size);

  // Without waiting for a render, because the very next key measures where the buttons are.
  useLayoutEffect(() => {
    function follow() {
      const { left, top } = seenBy(size, store.getState().centre);
      ref.current?.style.setProperty('transform', `translate(${-left * scale}px, ${-top * scale}px)`);
    }
    follow();
    return store.subscribe(follow);
  }, [store, size, scale]);

  return (
    <div
      ref={ref}
      className="dda-home-world"
      role="presentation"
      data-area="garden"
      style={{ width: WORLD.width * scale, height: WORLD.height * scale }}
      {...useDragging(closeBasket)}
    >
      {children}
    </div>
  );
}
