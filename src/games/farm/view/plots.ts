import { GOLD } from '../../../runtime/canvas/ink.ts';
import { STAMPED, type Painter, type Pose } from '../../../runtime/canvas/painter.ts';
import { wobble } from '../../../runtime/canvas/wobble.ts';
import type { Point } from '../../../sim/game.ts';
import { clamp, lerp } from '../../../sim/math.ts';
import { SOIL } from '../art/garden/index.ts';
import { ICONS } from '../art/icons/index.ts';
import { EFFECTS } from '../art/index.ts';
import { TRAITS } from '../rules/kinds.ts';
import type { Plant } from '../rules/state.ts';
import { isDusk } from '../rules/weather.ts';
import { placeOf } from './layout.ts';
import { magnified } from './magnify.ts';
import type { PlotMemory } from './memory.ts';
import type { Moment } from './moment.ts';
import { bubbleOf, drawPlant, heightOf, type Mood } from './plant.ts';
import { spotlightOn } from './spotlight.ts';

/** The soil starts to pale when this much of a drink is left, so that thirst can be seen coming. */
const DRYING_FROM = 0.45;
const BED: Pose = { pivot: 28 / 64, isStamped: true };
/** How much a rare bloom swells as it opens. */
const SPOTLIGHT_ZOOM = 1.6;

/** Only soil that is part way to dry needs both its pictures. */
function drawSoil(painter: Painter, part: 'plot' | 'mound', { x, y }: Point, dryness: number): void {
  const pose = part === 'plot' ? BED : STAMPED;
  painter.sprite(SOIL[dryness < 1 ? 'damp' : 'dry'][part], x, y, pose);
  if (dryness > 0 && dryness < 1) painter.sprite(SOIL.dry[part], x, y, { ...pose, alpha: dryness });
}

export function drawPlot(painter: Painter, moment: Moment, memory: PlotMemory): void {
  const { plot, plant } = memory;
  const { state, shape, time, isCalm } = moment;
  const { context } = painter;
  const { farmer } = state.garden;
  const place = placeOf(shape, plot).plot;
  const { x, y } = place;
  const dryness = plant ? clamp(1 - plant.water / DRYING_FROM, 0, 1) : 0;

  if (farmer.goal === plot) painter.sprite(EFFECTS.marker, x, y + 10, STAMPED);
  drawSoil(painter, 'plot', place, dryness);
  if (!plant) return;

  const since = time - memory.changedAt;
  const spring = isCalm ? 0 : wobble(since) * 0.3 + wobble(time - memory.sparkledAt) * 0.025;
  const tug = farmer.goal === plot && farmer.digTicks > 1 ? Math.sin(time * 40) * 0.08 : 0;
  const breeze = isCalm ? 0 : Math.sin(time * 1.8 + plot * 1.3) * (plant.water > 0 ? 0.045 : 0.015);
  const zoom = isCalm ? 1 : lerp(1, SPOTLIGHT_ZOOM, spotlightOn(memory, time));
  context.save();
  context.translate(x, y);
  context.scale(zoom + spring * 0.6, zoom - spring);
  drawPlant(
    zoom > 1 ? magnified(painter, SPOTLIGHT_ZOOM) : painter,
    plant,
    moodOf(moment, plant, since),
    breeze + tug,
  );
  context.restore();
  drawSoil(painter, 'mound', place, dryness);
}

function moodOf({ state, time }: Moment, plant: Plant, since: number): Mood {
  if (plant.water === 0) return 'thirsty';
  if (since < 1.2) return 'joy';
  const { day, dusk } = TRAITS[plant.kind].rate;
  const isDozing = isDusk(state) ? dusk < day : day < dusk;
  const isBlinking = (time + since) % 7 < 0.25;
  return isDozing || isBlinking ? 'asleep' : 'happy';
}

/** Drawn over all the plants, so that no neighbour hides it. It goes as soon as water is on its way. */
export function drawThirst(painter: Painter, moment: Moment, memory: PlotMemory): void {
  const { plot } = memory;
  const { state, shape, time, isCalm } = moment;
  const plant = state.garden.plots[plot];
  if (plant?.water !== 0) return;
  const { x, y } = placeOf(shape, plot).plot;
  const bob = isCalm ? 0 : Math.sin(time * 4 + plot) * 3;
  const offset = bubbleOf(plant);
  painter.sprite(ICONS.bubble, x + offset.x, y + offset.y + bob, {
    size: 0.9,
    pivot: 1,
    scaleX: 1 - wobble(time - memory.changedAt),
  });
}

/** Numbers that float up from a flower, which is how a player learns what each kind is worth. */
export function drawEarnings(painter: Painter, { shape, time, isCalm }: Moment, memory: PlotMemory): void {
  const { plot, plant, paid, sparkledAt, gift } = memory;
  const { x, y } = placeOf(shape, plot).plot;
  const top = y - heightOf(plant);
  const rise = isCalm ? 0 : 1;
  const paidAge = (time - sparkledAt) / 0.85;
  const giftAge = (time - gift.at) / 1.5;
  if (paidAge < 1) painter.text(`+${paid}`, x + 34, top - paidAge * 19 * rise, 19, GOLD, (1 - paidAge) * 2.5);
  if (giftAge > 0 && giftAge < 1) {
    const lift = spotlightOn(memory, time) * 90 + giftAge * 38;
    painter.text(`+${gift.amount}`, x, top - lift * rise, 38, GOLD, (1 - giftAge) * 2.5);
  }
}
