import { FlowerFigure, type FlowerFigureProps } from '../../screens/FlowerFigure.tsx';
import { BLOOMS } from '../art/blooms.ts';
import type { Flower } from '../rules/flowers.ts';

/** Any flower of home, for menus. It is an `svg.dda-flower`, hidden from screen readers: its name is in `BLOOMS`. */
export function Bloom({
  flower,
  ...look
}: { flower: Flower } & Pick<FlowerFigureProps, 'isHead' | 'isShadow'>) {
  const { stem, neck, head, face } = BLOOMS[flower];
  const art = { stem: { watered: stem }, neck: { watered: neck }, head: { usual: head, rare: head }, face };
  return <FlowerFigure art={art} {...look} />;
}
