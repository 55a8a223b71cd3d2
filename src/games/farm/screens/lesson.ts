import type { FarmHud } from '../rules/hud.ts';
import { WAVE_SECONDS } from '../rules/waves.ts';
import { affordableKind } from './wares.ts';

export interface Lesson {
  topic: 'plant' | 'water' | 'dig' | 'shop';
  plot: number;
}

/** Watering is taught for this long. After that the bubbles are enough. */
const WATERING_LESSON_SECONDS = 40;
/** With less than this left, a new flower would not pay its way. */
const TOO_LATE_SECONDS = 25;

/** The one thing that the first wave should teach now. */
export function lessonFor(hud: FarmHud): Lesson | undefined {
  const { wave, phase, time, planted, thirsty, farmerPlot, kinds, chosen } = hud;
  if (wave !== 1 || phase !== 'growing' || time < TOO_LATE_SECONDS) return undefined;

  const isLearningToWater = time > WAVE_SECONDS - WATERING_LESSON_SECONDS || thirsty.every(Boolean);
  const [plot] = [...planted.keys()]
    .filter((each) => !planted[each] || (isLearningToWater && thirsty[each]))
    .toSorted((a, b) => Math.abs(a - farmerPlot) - Math.abs(b - farmerPlot));

  if (plot !== undefined) return { topic: planted[plot] ? 'water' : 'plant', plot };
  if (kinds.length === 1 && affordableKind(hud)) return { topic: 'shop', plot: 2 };
  return planted.includes(chosen) ? undefined : { topic: 'dig', plot: farmerPlot };
}
