import type { Layer } from '../view/layers.ts';
import { FLOATING } from './art/index.ts';

/** Field units from one mark to the next. At top speed there are 16 in sight. */
const SPACING = 42;
const LIFE_SECONDS = 1.1;
/** A mark that floats ends below the rim, where nothing is left to catch. */
const RISE = 34;

interface Mark {
  picture: string;
  x: number;
  bornAt: number;
  /** From -1 to 1, so that no two neighbours are alike. */
  quirk: number;
}

/** Small marks, left along the ground behind the baskets and all that falls. */
export function trailLayer(): Layer {
  const marks: Mark[] = [];
  const lastPlaces: number[] = [];
  let count = 0;
  return {
    update(characters, now) {
      while (marks[0] && now - marks[0].bornAt > LIFE_SECONDS) marks.shift();
      for (const { basket, outfit } of characters) {
        const last = (lastPlaces[basket.seat] ??= basket.x);
        if (!outfit.trail || Math.abs(basket.x - last) < SPACING) continue;
        lastPlaces[basket.seat] = basket.x;
        marks.push({ picture: outfit.trail, x: last, bornAt: now, quirk: Math.sin(count++ * 2.4) });
      }
    },
    behind(painter, { state, time, isMotionReduced }) {
      for (const { picture, x, bornAt, quirk } of marks) {
        const age = Math.max(time - bornAt, 0) / LIFE_SECONDS;
        const rise = !isMotionReduced && FLOATING.includes(picture) ? age * RISE : 0;
        const growth = isMotionReduced ? 1 : Math.min(0.4 + age * 4, 1);
        painter.sprite(picture, x, state.field.groundY - 10 + quirk * 5 - rise, {
          size: 0.8,
          scaleX: growth * (0.9 + quirk * 0.1),
          angle: quirk * 0.3,
          alpha: (1 - age) * 2.5,
        });
      }
    },
  };
}
