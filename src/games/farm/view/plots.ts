import { GOLD } from '../../../runtime/canvas/ink.ts';
import { UNSMOOTHED, type Painter, type Pose } from '../../../runtime/canvas/painter.ts';
import { wobble } from '../../../runtime/canvas/wobble.ts';
import type { Point } from '../../../sim/game.ts';
import { nth } from '../../../sim/lists.ts';
import { clamp, lerp } from '../../../sim/math.ts';
import { SOIL } from '../art/garden/index.ts';
import { ICONS } from '../art/icons/index.ts';
import { EFFECTS, SEAT_MARKERS } from '../art/index.ts';
import type { FarmEvent } from '../rules/events.ts';
import { habitsAt } from '../rules/guests.ts';
import { gardenRulesOf } from '../rules/modes.ts';
import type { Plant } from '../rules/state.ts';
import { LANDING_SECONDS, RARE_BONUS } from '../rules/tuning.ts';
import { isDusk } from '../rules/weather.ts';
import { placeOf } from './layout.ts';
import { magnified } from './magnify.ts';
import type { Moment } from './moment.ts';
import { bubbleOf, drawPlant, heightOf, type Mood } from './plant.ts';
import { isAt, type ShownPlot } from './shown-plot.ts';
import { isRareBloom, spotlightOn } from './spotlight.ts';

/** The soil starts to pale when this much of a drink is left, so that thirst can be seen coming. */
const DRYING_FROM = 0.45;
const BED: Pose = { pivot: 28 / 64, isUnsmoothed: true };
/** How much a rare bloom swells as it opens. */
const SPOTLIGHT_ZOOM = 1.6;

const GIFTS = new Set<FarmEvent['type']>(['visitorGreeted', 'wateredTogether', 'guestSettled']);
const NO_EARNING = { at: -10, amount: 0 };

/** What a flower last handed over. */
function payoutAt({ recent }: Moment, plot: number) {
  const past = recent.latest((event) => event.type === 'sparkled' && event.plot === plot);
  return past?.event.type === 'sparkled' ? { at: past.at, amount: past.event.amount } : NO_EARNING;
}

/** The last gift or bonus, which is shown bigger. */
function giftAt({ recent }: Moment, plot: number) {
  const past = recent.latest((event) => isAt(event, plot) && (GIFTS.has(event.type) || isRareBloom(event)));
  if (!past) return NO_EARNING;
  const { event, at } = past;
  return event.type === 'visitorGreeted'
    ? { at, amount: event.amount }
    : { at: at + LANDING_SECONDS, amount: 'amount' in event ? event.amount : RARE_BONUS };
}

/** Only soil that is part way to dry needs both its pictures. */
function drawSoil(painter: Painter, part: 'plot' | 'mound', { x, y }: Point, dryness: number): void {
  const pose = part === 'plot' ? BED : UNSMOOTHED;
  painter.sprite(SOIL[dryness < 1 ? 'damp' : 'dry'][part], x, y, pose);
  if (dryness > 0 && dryness < 1) painter.sprite(SOIL.dry[part], x, y, { ...pose, alpha: dryness });
}

export function drawPlot(painter: Painter, moment: Moment, shown: ShownPlot): void {
  const { plot, plant } = shown;
  const { state, shape, time, isMotionReduced } = moment;
  const { context } = painter;
  const { farmers } = state;
  const place = placeOf(shape, plot).plot;
  const { x, y } = place;
  const dryness = plant ? clamp(1 - plant.water / DRYING_FROM, 0, 1) : 0;

  for (const [seat, { goal }] of farmers.entries()) {
    const marker = farmers.length > 1 ? nth(SEAT_MARKERS, seat) : EFFECTS.marker;
    if (goal === plot) painter.sprite(marker, x, y + 10, UNSMOOTHED);
  }
  drawSoil(painter, 'plot', place, dryness);
  if (!plant) return;

  const since = time - shown.changedAt;
  const spring = isMotionReduced ? 0 : wobble(since) * 0.3 + wobble(time - payoutAt(moment, plot).at) * 0.025;
  const isDugAt = farmers.some(({ goal, digTicks }) => goal === plot && digTicks > 1);
  const tug = isDugAt ? Math.sin(time * 40) * 0.08 : 0;
  const breeze = isMotionReduced ? 0 : Math.sin(time * 1.8 + plot * 1.3) * (plant.water > 0 ? 0.045 : 0.015);
  const zoom = isMotionReduced ? 1 : lerp(1, SPOTLIGHT_ZOOM, spotlightOn(moment, plot));
  context.save();
  context.translate(x, y);
  context.scale(zoom + spring * 0.6, zoom - spring);
  drawPlant(
    zoom > 1 ? magnified(painter, SPOTLIGHT_ZOOM) : painter,
    plant,
    moodOf(moment, plant, plot, since),
    breeze + tug,
  );
  context.restore();
  drawSoil(painter, 'mound', place, dryness);
}

function moodOf({ state, time }: Moment, plant: Plant, plot: number, since: number): Mood {
  if (plant.water === 0) return 'thirsty';
  if (since < 1.2) return 'joy';
  const { day, dusk } = gardenRulesOf(state).traits[plant.kind].rate;
  const isDozing = habitsAt(state, plot)?.boost === 0 || (isDusk(state) ? dusk < day : day < dusk);
  const isBlinking = (time + since) % 7 < 0.25;
  return isDozing || isBlinking ? 'asleep' : 'happy';
}

/** Drawn over all the plants, so that no neighbour hides it. It goes as soon as water is on its way. */
export function drawThirst(painter: Painter, moment: Moment, shown: ShownPlot): void {
  const { plot } = shown;
  const { state, shape, time, isMotionReduced } = moment;
  const plant = state.garden.plots[plot];
  if (plant?.water !== 0) return;
  const { x, y } = placeOf(shape, plot).plot;
  const bob = isMotionReduced ? 0 : Math.sin(time * 4 + plot) * 3;
  const offset = bubbleOf(plant);
  painter.sprite(ICONS.bubble, x + offset.x, y + offset.y + bob, {
    size: 0.9,
    pivot: 1,
    scaleX: 1 - wobble(time - shown.changedAt),
  });
}

/** Numbers that float up from a flower, which is how a player learns what each kind is worth. */
export function drawEarnings(
  painter: Painter,
  moment: Moment,
  { plot, plant }: ShownPlot,
  numeral: (amount: number) => string,
): void {
  const { shape, time, isMotionReduced } = moment;
  const [payout, gift] = [payoutAt(moment, plot), giftAt(moment, plot)];
  const { x, y } = placeOf(shape, plot).plot;
  const top = y - heightOf(plant);
  const rise = isMotionReduced ? 0 : 1;
  const paidAge = (time - payout.at) / 0.85;
  const giftAge = (time - gift.at) / 1.5;
  if (paidAge < 1)
    painter.text(
      `+${numeral(payout.amount)}`,
      x + 34,
      top - paidAge * 19 * rise,
      19,
      GOLD,
      (1 - paidAge) * 2.5,
    );
  if (giftAge > 0 && giftAge < 1) {
    const lift = spotlightOn(moment, plot) * 90 + giftAge * 38;
    painter.text(`+${numeral(gift.amount)}`, x, top - lift * rise, 38, GOLD, (1 - giftAge) * 2.5);
  }
}
