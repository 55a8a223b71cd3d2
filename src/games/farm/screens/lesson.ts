import type { FarmHud } from '../rules/hud.ts';
import { PLOTS } from '../rules/tuning.ts';
import { WAVE_SECONDS } from '../rules/waves.ts';
import { affordableKind } from './wares.ts';

/** Shown on whatever is to be pressed: a plot, or a button of the toolbar. */
type Lesson = { topic: 'plant' | 'water' | 'greet'; plot: number } | { topic: 'dig' | 'shop' };

/** Watering is taught for this long. After that the bubbles are enough. */
const WATERING_LESSON_SECONDS = 40;
/** With less than this left, a new flower would not pay its way. */
const TOO_LATE_SECONDS = 25;

/** In later waves, empty plots are pointed out only after this long. */
const SOWING_SECONDS = 12;

/** The one thing to teach now: everything in the first wave, and later only what has been forgotten. */
export function lessonFor(hud: FarmHud): Lesson | undefined {
  const { wave, phase, time, planted, thirsty, farmerPlot, visitorPlot, kinds, chosen } = hud;
  const seconds = WAVE_SECONDS - time;
  if (phase !== 'growing' || (wave > 1 && seconds < SOWING_SECONDS)) return undefined;

  const isTooLate = time < TOO_LATE_SECONDS;
  const isParched = thirsty.filter(Boolean).length >= PLOTS - 1;
  const isLearningToWater = (wave === 1 && seconds < WATERING_LESSON_SECONDS) || isParched;
  const [plot] = [...planted.keys()]
    .filter((each) => (planted[each] ? isLearningToWater && thirsty[each] : !isTooLate))
    .sort((a, b) => Math.abs(a - farmerPlot) - Math.abs(b - farmerPlot));

  if (plot !== undefined) return { topic: planted[plot] ? 'water' : 'plant', plot };
  if (wave > 1 || isTooLate) return undefined;
  if (kinds.length === 1 && affordableKind(hud)) return { topic: 'shop' };
  if (!planted.includes(chosen)) return { topic: 'dig' };
  return visitorPlot === null ? undefined : { topic: 'greet', plot: visitorPlot };
}
