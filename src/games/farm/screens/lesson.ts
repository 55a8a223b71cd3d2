import type { FarmHud } from '../rules/hud.ts';
import { GARDEN_RULES } from '../rules/modes.ts';
import { PLOTS } from '../rules/tuning.ts';
import { chosenBy } from './seats.ts';
import { affordableKind } from './wares.ts';

export type PlotTopic = 'plant' | 'water' | 'greet' | 'offer';

/** Shown on whatever is to be pressed: a plot, or a button of the toolbar. */
type Lesson = { topic: PlotTopic; plot: number } | { topic: 'dig' | 'shop' };

/** Watering comes before all else for this long. After that it is taught only to one who is short of the target. */
const WATERING_LESSON_SECONDS = 40;
/** With less than this left, a new flower would not pay its way. */
const TOO_LATE_SECONDS = 25;

/** In later waves, empty plots are pointed out only after this long. */
const SOWING_SECONDS = 12;

/** Who is being taught, and the plot that another farmer has been sent to already. */
interface Pupil {
  seat: number;
  taken: number | undefined;
}

/** The one thing to teach a seat now. Two are never sent to one plot, and a gentle farmer has first pick. */
export function lessonFor(hud: FarmHud, seat: number): Lesson | undefined {
  const first = Math.max(hud.farmerModes.indexOf('gentle'), 0);
  const mode = hud.farmerModes[seat];
  if (hud.phase !== 'growing' || !mode) return undefined;
  return TEACHERS[mode](hud, { seat, taken: seat === first ? undefined : plotOf(lessonFor(hud, first)) });
}

/** What a seat is being taught at this plot, if anything. */
export function topicAt(hud: FarmHud, seat: number, plot: number): PlotTopic | undefined {
  const lesson = lessonFor(hud, seat);
  return lesson && 'plot' in lesson && lesson.plot === plot ? lesson.topic : undefined;
}

/** A gentle farmer is shown every step, so after the first few the lesson waits to see whether she needs it. */
export function isPatientWith(hud: FarmHud, seat: number): boolean {
  return hud.farmerModes[seat] === 'gentle' && (hud.wave > 1 || hud.earned > 0);
}

const TEACHERS = { ordinary: whatIsNew, gentle: whatIsNext };

const plotOf = (lesson: Lesson | undefined) => (lesson && 'plot' in lesson ? lesson.plot : undefined);

function nearestPlot(
  { planted, farmerPlots }: FarmHud,
  { seat, taken }: Pupil,
  isWanted: (plot: number) => boolean,
): number | undefined {
  const here = farmerPlots[seat] ?? 0;
  return [...planted.keys()]
    .filter((plot) => plot !== taken && isWanted(plot))
    .sort((a, b) => Math.abs(a - here) - Math.abs(b - here))[0];
}

function greeting({ visitorPlot }: FarmHud, { taken }: Pupil): Lesson | undefined {
  return visitorPlot === null || visitorPlot === taken ? undefined : { topic: 'greet', plot: visitorPlot };
}

function wouldPlease({ plotsOnOffer, wanted, planted }: FarmHud, plot: number): boolean {
  return plotsOnOffer.includes(plot) && (wanted === null || wanted === planted[plot]);
}

function offering(hud: FarmHud, plot: number | undefined): Lesson | undefined {
  return plot !== undefined && wouldPlease(hud, plot) ? { topic: 'offer', plot } : undefined;
}

/** Whatever there is to do, in every wave. */
function whatIsNext(hud: FarmHud, pupil: Pupil): Lesson | undefined {
  const { planted, thirsty } = hud;
  const plot = nearestPlot(hud, pupil, (each) => !planted[each] || thirsty[each] === true);
  if (plot !== undefined) return { topic: planted[plot] ? 'water' : 'plant', plot };
  return (
    offering(
      hud,
      nearestPlot(hud, pupil, (each) => wouldPlease(hud, each)),
    ) ?? greeting(hud, pupil)
  );
}

/** Everything in the first wave, and later only what has been forgotten. */
function whatIsNew(hud: FarmHud, pupil: Pupil): Lesson | undefined {
  const { wave, time, planted, thirsty } = hud;
  const { waveSeconds } = GARDEN_RULES[hud.gardenMode];
  const seconds = waveSeconds - time;
  if (wave > 1 && seconds < SOWING_SECONDS) return undefined;

  const isTooLate = time < TOO_LATE_SECONDS;
  const isBehind = isShortOfTarget(hud, seconds, waveSeconds);
  const isParched = thirsty.filter(Boolean).length >= (isBehind ? 2 : PLOTS - 1);
  const isLearningToWater = (wave === 1 && seconds < WATERING_LESSON_SECONDS) || isParched;
  const plot = nearestPlot(hud, pupil, (each) =>
    planted[each] ? isLearningToWater && thirsty[each] === true : !isTooLate,
  );

  if (plot !== undefined) return { topic: planted[plot] ? 'water' : 'plant', plot };
  const tool = wave === 1 && !isTooLate ? toolLesson(hud, pupil) : undefined;
  if (tool || isBehind) return tool ?? whatIsNext(hud, pupil);
  if (wave === 1) return greeting(hud, pupil);
  // The choice is hers, so the guest's sign only follows her.
  const here = hud.farmerPlots[pupil.seat];
  return here === pupil.taken ? undefined : offering(hud, here);
}

/** In the first wave, until she has reached it. In later ones, while her pace would not. */
function isShortOfTarget({ wave, earned, goals: [target] }: FarmHud, seconds: number, waveSeconds: number) {
  if (wave === 1) return earned < target;
  return seconds > WATERING_LESSON_SECONDS && earned < (target * seconds) / waveSeconds;
}

function toolLesson(hud: FarmHud, { seat }: Pupil): Lesson | undefined {
  const { kinds, planted } = hud;
  const { newThings } = GARDEN_RULES[hud.gardenMode];
  if (newThings === 'shop' && kinds.length === 1 && affordableKind(hud)) return { topic: 'shop' };
  return hud.canDig[seat] && !planted.includes(chosenBy(hud, seat)) ? { topic: 'dig' } : undefined;
}
