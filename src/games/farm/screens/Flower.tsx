import { GROWN_ART } from '../art/flowers/grown.ts';
import type { Kind } from '../rules/kinds.ts';
import { FlowerFigure, type FlowerFigureProps } from './FlowerFigure.tsx';

/** A flower of any kind. It brings every kind's pictures, which the lobby does without. */
export function Flower({ kind, ...look }: { kind: Kind } & Omit<FlowerFigureProps, 'art'>) {
  return <FlowerFigure art={GROWN_ART[kind]} {...look} />;
}
