import type { Point } from '../../../sim/game.ts';
import happyFace from '../art/flowers/face-happy.svg';
import type { FlowerArt } from '../art/types.ts';
import { Figure } from './Figure.tsx';

export interface FlowerFigureProps {
  art: Pick<FlowerArt, 'head' | 'face'> & { stem: { watered: string }; neck: { watered: Point } };
  isRare?: boolean;
  /** Just the head, for small places. */
  isHead?: boolean;
  /** Just its shape, filled with the `--shadow` colour of the styles around it. */
  isShadow?: boolean;
}

/** A flower for menus, built from the same parts as those in the garden. */
export function FlowerFigure({ art, isRare = false, isHead = false, isShadow = false }: FlowerFigureProps) {
  const { stem, head, neck, face } = art;
  const { x, y } = isHead ? { x: 0, y: 0 } : neck.watered;
  return (
    <Figure
      className="dda-flower"
      viewBox={isHead ? '-48 -48 96 96' : '-60 -162 120 164'}
      isShadow={isShadow}
    >
      {!isHead && <image href={stem.watered} x={-60} y={-120} width={120} height={120} />}
      <g transform={`translate(${x} ${y})`}>
        <image href={isRare ? head.rare : head.usual} x={-48} y={-48} width={96} height={96} />
        <image
          href={happyFace}
          x={-22}
          y={-14}
          width={44}
          height={28}
          transform={`translate(${face.x} ${face.y}) scale(${face.size})`}
        />
      </g>
    </Figure>
  );
}
