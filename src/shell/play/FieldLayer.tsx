import type { ReactNode } from 'react';
import { frameField } from '../../runtime/canvas/framing.ts';
import type { FieldSize } from '../../sim/field.ts';
import { useShellState } from '../mount/store.ts';

/** Lies exactly over the field on the canvas, so that React can put things at places in the game. */
export function FieldLayer({ field, children }: { field: FieldSize; children: ReactNode }) {
  const { scale, x, y } = frameField(
    field,
    useShellState((state) => state.size),
  );
  const box = { left: x, top: y, width: field.width * scale, height: field.height * scale };
  return <div style={scale > 0 ? { position: 'absolute', ...box } : undefined}>{children}</div>;
}
