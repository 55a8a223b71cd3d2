import { drawAmbient } from '../../../runtime/canvas/ambience.ts';
import type { Life } from '../../../runtime/canvas/life.ts';
import { UNSMOOTHED, type Painter } from '../../../runtime/canvas/painter.ts';
import type { Collage } from '../../../runtime/canvas/sprites.ts';
import { FIELD_SIZES } from '../../../sim/field.ts';
import { clamp } from '../../../sim/math.ts';
import { GARDEN, LIGHTS } from '../art/garden/index.ts';
import { EFFECTS } from '../art/index.ts';
import type { LightArt } from '../art/types.ts';
import { gardenRulesOf } from '../rules/modes.ts';
import { nextWaveOf } from '../rules/season.ts';
import type { FarmState } from '../rules/state.ts';
import { weatherOf } from '../rules/waves.ts';
import { climateOf } from '../rules/weather.ts';
import { drawJourney } from './journey.ts';
import type { Moment } from './moment.ts';
import { drawResidents } from './residents.ts';

const DUSK_FADE_SECONDS = 5;
const RAIN_FADE_SECONDS = 1;
const RAINDROPS = 32;

type Lit = Partial<Record<'orb' | 'bare', Collage>>;
/** By the garden's picture, which has one shape and one coat of paint. */
const collages = new Map<string, Map<LightArt, Lit>>();

/** The one garden, tinted by a light, under that light's sky. */
function collageOf({ shape, finery }: Moment, light: LightArt, hasOrb: boolean): Collage {
  const picture = finery.gardens[shape];
  const key = hasOrb ? 'orb' : 'bare';
  const byLight = collages.get(picture) ?? new Map<LightArt, Lit>();
  const kept = byLight.get(light)?.[key];
  if (kept) return kept;
  const { margin, ...field } = FIELD_SIZES[shape];
  const width = field.width + 2 * margin.side;
  const height = field.height + margin.top + margin.bottom;
  const collage: Collage = {
    width,
    height,
    paint(context, image) {
      const [garden, sky] = [image(picture), image(light.sky)];
      context.drawImage(garden, 0, 0);
      context.globalCompositeOperation = 'multiply';
      context.fillStyle = light.tint;
      context.fillRect(0, 0, width, height);
      // The tint has filled the empty sky too, so cut the garden out again.
      context.globalCompositeOperation = 'destination-in';
      context.drawImage(garden, 0, 0);
      context.globalCompositeOperation = 'destination-over';
      const left = (width - sky.naturalWidth) / 2;
      if (hasOrb && light.orb) context.drawImage(image(light.orb), left, 0);
      context.drawImage(sky, left, 0);
      context.globalCompositeOperation = 'source-over';
      if (light.isLit) context.drawImage(image(GARDEN[shape].lamps), 0, 0);
    },
  };
  collages.set(picture, byLight.set(light, { ...byLight.get(light), [key]: collage }));
  return collage;
}

/** The light that the garden will be seen in next, if that is known. */
function comingLight(state: FarmState, dusk: number): LightArt | undefined {
  if (state.phase !== 'growing') return LIGHTS[weatherOf(nextWaveOf(state))];
  const { duskAt } = climateOf(state);
  return dusk === 0 && duskAt > 0 && duskAt < Infinity ? LIGHTS.dusk : undefined;
}

export function drawScenery(painter: Painter, moment: Moment, life: Life): void {
  const { state, shape, time, waveSeconds, finery, isMotionReduced } = moment;
  const field = FIELD_SIZES[shape];
  const { duskAt } = climateOf(state);
  // A wave that begins in the dark has a light of its own. The fade is half done as dusk falls.
  const dusk = duskAt === 0 ? 0 : clamp((waveSeconds - duskAt) / DUSK_FADE_SECONDS + 0.5, 0, 1);
  const day = LIGHTS[weatherOf(state.wave)];
  const isOrbStill = gardenRulesOf(state).toldIn === 'numbers';
  const under = dusk === 1 ? LIGHTS.dusk : day;
  const isFading = dusk > 0 && dusk < 1;

  painter.backdrop(collageOf(moment, under, isOrbStill), -field.margin.side, -field.margin.top);
  if (isFading)
    painter.backdrop(collageOf(moment, LIGHTS.dusk, isOrbStill), -field.margin.side, -field.margin.top, dusk);
  const coming = comingLight(state, dusk);
  if (coming) painter.prepare(collageOf(moment, coming, isOrbStill));

  if (!isOrbStill && state.phase === 'growing') drawJourney(painter, moment, duskAt === 0 ? 1 : dusk);
  drawResidents(painter, life, shape, under, 1);
  if (isFading) drawResidents(painter, life, shape, LIGHTS.dusk, dusk);

  const seen = isMotionReduced ? 0 : time;
  function drawAmbience({ ambience }: LightArt, alpha: number): void {
    painter.context.globalAlpha = alpha;
    for (const ambient of ambience[shape]) drawAmbient(painter, field, seen, ambient, life);
    painter.context.globalAlpha = 1;
  }
  if (dusk < 1) drawAmbience(day, 1 - dusk);
  if (dusk > 0) drawAmbience(LIGHTS.dusk, dusk);

  finery.drawFavourites(painter, life, shape, under.tint, 1);
  if (isFading) finery.drawFavourites(painter, life, shape, LIGHTS.dusk.tint, dusk);
}

export function drawRain(
  painter: Painter,
  { state, shape, time, waveSeconds, isMotionReduced }: Moment,
): void {
  let inside = -Infinity;
  for (const rain of climateOf(state).rains)
    inside = Math.max(inside, Math.min(waveSeconds - rain[0], rain[1] - waveSeconds));
  const strength = clamp(inside / RAIN_FADE_SECONDS + 0.5, 0, 1);
  if (strength === 0) return;

  const { width, height, margin } = FIELD_SIZES[shape];
  const across = width + 2 * margin.side;
  const down = height + margin.top + margin.bottom;
  const fall = isMotionReduced ? 0 : Math.round(time * 120);
  for (let drop = 0; drop < RAINDROPS * strength; drop++) {
    // Each has a lane of its own and starts a long step below the last, so there is nothing to remember.
    const y = (drop * 443 + fall * (4 + (drop % 3))) % down;
    const x = Math.round((drop * across) / RAINDROPS + (down / 2 - y) / 6);
    painter.sprite(EFFECTS.rain, x - margin.side, y - margin.top, UNSMOOTHED);
  }
}
