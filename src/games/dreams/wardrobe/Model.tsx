import { useRef } from 'react';
import type { Painter } from '../../../runtime/canvas/painter.ts';
import { useShell } from '../../../shell/mount/store.ts';
import { PICTURES } from '../art/index.ts';
import { GARMENT_PICTURES } from '../art/wardrobe/index.ts';
import { drawModel } from '../view/sheep/model.ts';
import { sheepIn } from './dress-up.ts';
import { Easel } from './Easel.tsx';
import type { Outfit } from './save.ts';

/** With room to jump in the tallest cap. */
const BOX = { left: -92, top: -210, right: 92, bottom: 10 };
const EVERYTHING = [...PICTURES, ...GARMENT_PICTURES];

interface ModelProps {
  outfit: Outfit;
  seat: number;
  /** Each time that this goes up, the sheep twirls. */
  fittings: number;
}

/** The big live sheep in front of the mirror. */
export function Model({ outfit, seat, fittings }: ModelProps) {
  const { isMotionReduced } = useShell();
  const latest = useRef({ fittings, at: -Infinity });
  const sheep = sheepIn(outfit, seat);

  function draw(painter: Painter, time: number) {
    if (latest.current.fittings !== fittings) latest.current = { fittings, at: time };
    drawModel(painter, sheep, { time, sinceChanged: time - latest.current.at, isMotionReduced });
  }

  return <Easel pictures={EVERYTHING} box={BOX} isLive draw={draw} />;
}
