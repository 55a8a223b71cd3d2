import heart from '../../../shell/art/heart.svg';
import puff from '../../../shell/art/puff.svg';
import ring from '../../../shell/art/ring.svg';
import spark from '../../../shell/art/spark.svg';
import { SEAT_MARKS } from '../../../shell/seats/marks.ts';
import type { FieldShape } from '../../../sim/field.ts';
import type { Weather } from '../rules/waves.ts';
import droplet from './droplet.svg';
import { FIRST_FARMER } from './farmer/index.ts';
import { FLOWER_ART, FLOWER_FACES } from './flowers/index.ts';
import { GARDEN, LIGHTS, SOIL } from './garden/index.ts';
import { residentsIn } from './garden/residents/tints.ts';
import { GUEST_PICTURES } from './guests/index.ts';
import halo from './halo.svg';
import { ICONS } from './icons/index.ts';
import bed from './journey/bed.svg';
import moon from './journey/moon.svg';
import step from './journey/step.svg';
import sun from './journey/sun.svg';
import firstMarker from './marker-first.svg';
import secondMarker from './marker-second.svg';
import marker from './marker.svg';
import rain from './rain.svg';
import rainbow from './rainbow.svg';
import { SECOND_FARMER } from './second-farmer/index.ts';

export const EFFECTS = { puff, ring, spark, droplet, halo, marker, rain, rainbow, heart };

/** By seat. */
export const FARMERS = [FIRST_FARMER, SECOND_FARMER] as const;
/** By seat, the ring round the plot that she is at. Their dashes take turns, so both show on one plot. */
export const SEAT_MARKERS = [firstMarker, secondMarker] as const;

/** The sun or moon that crosses the sky, the steps ahead of it, and the cloud where it goes to bed. */
export const JOURNEY = { sun, moon, step, bed };

export const WEATHER_ICONS: Record<Weather, string> = {
  morning: ICONS.morning,
  shower: ICONS.shower,
  butterflies: ICONS.butterfly,
  heat: ICONS.heat,
  sunset: ICONS.sunset,
  fireflies: ICONS.firefly,
};

export const PETALS = [
  FLOWER_ART.tulip.petal,
  FLOWER_ART.sunflower.petal,
  FLOWER_ART.bluebell.petal,
] as const;

const SHAPES: FieldShape[] = ['wide', 'tall'];

/** Every picture that a run draws, in both shapes: the garden rearranges itself when the device is turned. */
export const PICTURES: readonly string[] = [
  ...FARMERS.flatMap(({ parts, eyes, mouths }) => [parts, eyes, mouths].flatMap((set) => Object.values(set))),
  ...SEAT_MARKS,
  ...SEAT_MARKERS,
  ...GUEST_PICTURES,
  ...[EFFECTS, JOURNEY, ICONS, FLOWER_FACES, SOIL.damp, SOIL.dry, GARDEN.wide, GARDEN.tall].flatMap((set) =>
    Object.values(set),
  ),
  ...Object.values(FLOWER_ART).flatMap(({ seed, sapling, stem, head, petal }) => [
    seed,
    petal,
    ...[sapling, stem, head].flatMap((pair) => Object.values(pair)),
  ]),
  ...Object.values(LIGHTS).flatMap(({ sky, orb, tint, ambience }) => [
    sky,
    ...(orb ? [orb] : []),
    ...residentsIn(tint).values(),
    ...SHAPES.flatMap((shape) => ambience[shape].map(({ picture }) => picture)),
  ]),
];
