import type { Painter } from '../../../runtime/canvas/painter.ts';
import { wobble } from '../../../runtime/canvas/wobble.ts';
import { clamp } from '../../../sim/math.ts';
import { FLOWER_ART, FLOWER_FACES } from '../art/flowers/index.ts';
import { SOIL } from '../art/garden/index.ts';
import { ICONS } from '../art/icons/index.ts';
import { EFFECTS } from '../art/index.ts';
import { TRAITS } from '../rules/kinds.ts';
import type { Plant } from '../rules/state.ts';
import { isDusk } from '../rules/weather.ts';
import { placeOf } from './layout.ts';
import type { PlotMemory } from './memory.ts';
import type { Moment } from './moment.ts';

/** The soil starts to pale when this much of a drink is left, so that thirst can be seen coming. */
const DRYING_FROM = 0.45;
const SOIL_PIVOT = 28 / 64;
const THIRSTY_NOD = 0.5;

export function drawPlot(painter: Painter, moment: Moment, memory: PlotMemory): void {
  const { plot } = memory;
  const { state, shape, time, isCalm } = moment;
  const { context } = painter;
  const { farmer, plots } = state.garden;
  const plant = plots[plot];
  const { x, y } = placeOf(shape, plot).plot;
  const dryness = plant ? clamp(1 - plant.water / DRYING_FROM, 0, 1) : 0.35;

  if (farmer.goal === plot && state.phase === 'growing') painter.sprite(EFFECTS.marker, x, y + 10);
  painter.sprite(SOIL.damp.plot, x, y, { pivot: SOIL_PIVOT, isStamped: true });
  painter.sprite(SOIL.dry.plot, x, y, { pivot: SOIL_PIVOT, alpha: dryness, isStamped: true });
  if (!plant) return;

  const spring =
    wobble(time - memory.changedAt) * 0.3 + wobble(time - memory.sparkledAt) * (isCalm ? 0 : 0.025);
  const tug = farmer.goal === plot && farmer.digTicks > 0 ? Math.sin(time * 40) * 0.08 : 0;
  const breeze = isCalm ? 0 : Math.sin(time * 1.8 + plot * 1.3) * (plant.water > 0 ? 0.045 : 0.015);
  context.save();
  context.translate(x, y);
  context.rotate(breeze + tug);
  context.scale(1 + spring * 0.6, 1 - spring);
  // When the wave is over, everyone perks up to hear the results.
  drawPlant(
    painter,
    moment,
    state.phase === 'growing' ? plant : { ...plant, water: 1 },
    time - memory.changedAt,
    breeze,
  );
  context.restore();

  painter.sprite(SOIL.damp.mound, x, y, { isStamped: true });
  painter.sprite(SOIL.dry.mound, x, y, { alpha: dryness, isStamped: true });
}

function drawPlant(painter: Painter, moment: Moment, plant: Plant, since: number, breeze: number): void {
  const art = FLOWER_ART[plant.kind];
  const isThirsty = plant.water === 0;
  const health = isThirsty ? 'thirsty' : 'watered';
  // A young plant swells until it is ready for its next drink.
  const growth = 1.15 - plant.water * 0.35;
  const { context } = painter;

  if (plant.stage === 'sapling') {
    painter.sprite(art.sapling[health], 0, 0, { size: 1.15, scaleX: growth / 1.15, pivot: 1 });
  } else if (plant.stage === 'seed') {
    context.rotate(isThirsty ? 0.3 : 0);
    context.scale(growth, growth);
    painter.sprite(art.seed, 0, 0, { size: 1.2, pivot: 1 });
    painter.sprite(FLOWER_FACES[isThirsty ? 'thirsty' : 'asleep'], 0, -18, { size: 0.66 });
  } else {
    const neck = art.neck[health];
    if (plant.isRare)
      painter.sprite(EFFECTS.halo, neck.x, neck.y, { turn: moment.isCalm ? 0 : moment.time * 0.4 });
    painter.sprite(art.stem[health], 0, 0, { pivot: 1 });
    context.translate(neck.x, neck.y);
    context.rotate(isThirsty ? THIRSTY_NOD : breeze * 1.5);
    painter.sprite(art.head[plant.isRare ? 'rare' : 'usual'], 0, 0);
    painter.sprite(FLOWER_FACES[moodOf(moment, plant, since)], art.face.x, art.face.y, {
      size: art.face.size,
    });
  }
}

function moodOf({ state, time }: Moment, plant: Plant, since: number): keyof typeof FLOWER_FACES {
  if (plant.water === 0) return 'thirsty';
  if (since < 1.2) return 'joy';
  const { day, dusk } = TRAITS[plant.kind].rate;
  const isDozing = isDusk(state) ? dusk < day : day < dusk;
  const isBlinking = (time + since) % 7 < 0.25;
  return isDozing || isBlinking ? 'asleep' : 'happy';
}

/** How far above its plot a plant reaches. */
export function heightOf(plant: Plant | null | undefined): number {
  if (plant?.stage === 'flower') return 36 - FLOWER_ART[plant.kind].neck.watered.y;
  return plant?.stage === 'sapling' ? 66 : 40;
}

/** Drawn over all the plants, so that no neighbour hides it. */
export function drawThirst(painter: Painter, moment: Moment, memory: PlotMemory): void {
  const { plot } = memory;
  const { state, shape, time, isCalm } = moment;
  const plant = state.garden.plots[plot];
  if (plant?.water !== 0 || state.phase !== 'growing') return;
  const { x, y } = placeOf(shape, plot).plot;
  const bob = isCalm ? 0 : Math.sin(time * 4 + plot) * 3;
  // Beside a tall flower rather than over it, where it could be taken for the plot behind.
  const offset = plant.stage === 'flower' ? { x: -48, y: -34 } : { x: -16, y: 6 - heightOf(plant) };
  painter.sprite(ICONS.bubble, x + offset.x, y + offset.y + bob, {
    size: 0.9,
    pivot: 1,
    scaleX: 1 - wobble(time - memory.changedAt),
  });
}

/** Numbers that float up from a flower, which is how a player learns what each kind is worth. */
export function drawEarnings(painter: Painter, moment: Moment, memory: PlotMemory): void {
  const { plot } = memory;
  const { state, shape, time, isCalm } = moment;
  const { x, y } = placeOf(shape, plot).plot;
  const top = y - heightOf(state.garden.plots[plot]);

  function float(amount: number, at: number, seconds: number, size: number, offset: number): void {
    const age = Math.max(time - at, 0) / seconds;
    if (age < 1)
      painter.text(
        `+${amount}`,
        x + offset,
        top - (isCalm ? 0 : age * size),
        size,
        '#ffe27a',
        (1 - age) * 2.5,
      );
  }

  float(memory.paid, memory.sparkledAt, 0.85, 19, 34);
  float(memory.gift.amount, memory.gift.at, 1.5, 38, 0);
}
