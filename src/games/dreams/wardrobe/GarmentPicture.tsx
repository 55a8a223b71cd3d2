import { useMemo } from 'react';
import type { Pose } from '../../../runtime/canvas/painter.ts';
import type { Box } from '../../../sim/box.ts';
import { sheepAt } from '../art/characters/sheep.ts';
import { GARMENTS, type Garment } from '../art/wardrobe/index.ts';
import { Easel } from './Easel.tsx';
import type { Prize, Slot } from './prizes.ts';

type Layer = readonly [part: keyof Garment, x: number, y: number, pose?: Pose];

/** Each slot's parts as they lie when nobody is in them, back to front. */
const LAYOUTS: Record<Slot, { box: Box; layers: readonly Layer[] }> = {
  nightcap: {
    box: { left: -66, top: -72, right: 48, bottom: 20 },
    layers: [
      ['capTail', -11, -25],
      ['cap', 0, 0],
    ],
  },
  pyjamas: {
    box: { left: -64, top: -42, right: 52, bottom: 52 },
    layers: [
      ['back', -19, -6, { scaleX: 0.76 }],
      ['leg', -12, 22, { scaleX: -1, scaleY: 1 }],
      ['leg', 12, 22],
      ['arm', 28, -10, { angle: 0.6 }],
      ['arm', -27, -10, { angle: 2.5 }],
      ['body', 0, 0],
    ],
  },
};

interface GarmentPictureProps {
  slot: Slot;
  /** With none, it is the sheep's own. */
  prize: Prize | undefined;
  seat?: number;
}

/** A garment by itself, put together from the puppet's own parts. */
export function GarmentPicture({ slot, prize, seat = 0 }: GarmentPictureProps) {
  const garment: Garment = prize ? GARMENTS[prize.id] : sheepAt(seat).parts;
  const { box, layers } = LAYOUTS[slot];
  const pictures = useMemo(() => Object.values(garment), [garment]);
  return (
    <Easel
      pictures={pictures}
      box={box}
      draw={(painter) => {
        for (const [part, x, y, pose] of layers) if (garment[part]) painter.sprite(garment[part], x, y, pose);
      }}
    />
  );
}
