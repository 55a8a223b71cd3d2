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

/** The one thing to teach now. */
export function lessonFor(hud: FarmHud): Lesson | undefined {
  return hud.phase === 'growing' ? TEACHERS[hud.farmerMode](hud) : undefined;
}

const TEACHERS = { ordinary: whatIsNew, gentle: whatIsNext };

function nearestPlot(
  { planted, farmerPlot }: FarmHud,
  isWanted: (plot: number) => boolean,
): number | undefined {
  return [...planted.keys()]
    .filter(isWanted)
    .sort((a, b) => Math.abs(a - farmerPlot) - Math.abs(b - farmerPlot))[0];
}

/** Whatever there is to do, in every wave. */
function whatIsNext(hud: FarmHud): Lesson | undefined {
  const { planted, thirsty, visitorPlot } = hud;
  const plot = nearestPlot(hud, (each) => !planted[each] || thirsty[each] === true);
  if (plot !== undefined) return { topic: planted[plot] ? 'water' : 'plant', plot };
  return visitorPlot === null ? undefined : { topic: 'greet', plot: visitorPlot };
}

/** Everything in the first wave, and later only what has been forgotten. */
function whatIsNew(hud: FarmHud): Lesson | undefined {
  const { wave, time, planted, thirsty, visitorPlot, kinds, chosen } = hud;
  const seconds = WAVE_SECONDS - time;
  if (wave > 1 && seconds < SOWING_SECONDS) return undefined;

  const isTooLate = time < TOO_LATE_SECONDS;
  const isParched = thirsty.filter(Boolean).length >= PLOTS - 1;
  const isLearningToWater = (wave === 1 && seconds < WATERING_LESSON_SECONDS) || isParched;
  const plot = nearestPlot(hud, (each) =>
    planted[each] ? isLearningToWater && thirsty[each] === true : !isTooLate,
  );

  if (plot !== undefined) return { topic: planted[plot] ? 'water' : 'plant', plot };
  if (wave > 1 || isTooLate) return undefined;
  if (kinds.length === 1 && affordableKind(hud)) return { topic: 'shop' };
  if (!planted.includes(chosen)) return { topic: 'dig' };
  return visitorPlot === null ? undefined : { topic: 'greet', plot: visitorPlot };
}
