import type { ReactNode } from 'react';
import { frameField } from '../runtime/canvas/framing.ts';
import type { FieldSize } from '../sim/field.ts';
import type { Point } from '../sim/game.ts';
import { useShellState } from './store.ts';

/** Lies exactly over the field on the canvas, so that React can put things at places in the game. */
export function FieldLayer({ field, children }: { field: FieldSize; children: ReactNode }) {
  const { scale, x, y } = frameField(
    field,
    useShellState((state) => state.size),
  );
  const box = { left: x, top: y, width: field.width * scale, height: field.height * scale };
  return <div style={scale > 0 ? { position: 'absolute', ...box } : undefined}>{children}</div>;
}

/** The style that puts a child of a `FieldLayer` at a point of the field. */
export function placeIn(field: FieldSize, { x, y }: Point) {
  return { left: `${(x / field.width) * 100}%`, top: `${(y / field.height) * 100}%` };
}
