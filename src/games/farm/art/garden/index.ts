import type { FieldShape } from '../../../../sim/field.ts';
import type { Weather } from '../../rules/waves.ts';
import type { LightArt } from '../types.ts';
import {
  ambience,
  bees,
  birds,
  blownLeaves,
  chimneySmoke,
  smallCloud,
  twinkles,
  washing,
} from './ambience.ts';
import gardenTall from './garden-tall.svg';
import gardenWide from './garden-wide.svg';
import lampsTall from './lamps-tall.svg';
import lampsWide from './lamps-wide.svg';
import moonDusk from './moon-dusk.svg';
import moonFireflies from './moon-fireflies.svg';
import moundDry from './mound-dry.svg';
import mound from './mound.svg';
import plotDry from './plot-dry.svg';
import plot from './plot.svg';
import skyButterflies from './sky-butterflies.svg';
import skyDusk from './sky-dusk.svg';
import skyFireflies from './sky-fireflies.svg';
import skyHeat from './sky-heat.svg';
import skyMorning from './sky-morning.svg';
import skyShower from './sky-shower.svg';
import skySunset from './sky-sunset.svg';
import sunButterflies from './sun-butterflies.svg';
import sunHeat from './sun-heat.svg';
import sunMorning from './sun-morning.svg';
import sunSunset from './sun-sunset.svg';

/** The picture's sky is transparent. The lamps go over it untinted. */
export const GARDEN: Record<FieldShape, { picture: string; lamps: string }> = {
  wide: { picture: gardenWide, lamps: lampsWide },
  tall: { picture: gardenTall, lamps: lampsTall },
};

export const LIGHTS: Record<Weather | 'dusk', LightArt> = {
  morning: {
    sky: skyMorning,
    orb: sunMorning,
    tint: '#fff0dc',
    isLit: false,
    ambience: ambience(chimneySmoke, birds, washing, smallCloud),
  },
  shower: {
    sky: skyShower,
    tint: '#d4e6fc',
    isLit: false,
    ambience: ambience(chimneySmoke, birds),
  },
  butterflies: {
    sky: skyButterflies,
    orb: sunButterflies,
    tint: '#ffffff',
    isLit: false,
    ambience: ambience(bees, birds, washing, smallCloud),
  },
  heat: {
    sky: skyHeat,
    orb: sunHeat,
    tint: '#fff0a8',
    isLit: false,
    ambience: ambience(bees, birds, washing),
  },
  sunset: {
    sky: skySunset,
    orb: sunSunset,
    tint: '#ffd0c0',
    isLit: false,
    ambience: ambience(blownLeaves, birds, washing),
  },
  fireflies: {
    sky: skyFireflies,
    orb: moonFireflies,
    tint: '#7088e0',
    isLit: true,
    ambience: ambience(twinkles),
  },
  dusk: {
    sky: skyDusk,
    orb: moonDusk,
    tint: '#b0a8f8',
    isLit: true,
    ambience: ambience(twinkles, chimneySmoke),
  },
};

/** A plant is rooted at the origin of both pictures, and the mound covers its foot. */
export const SOIL: Record<'damp' | 'dry', { plot: string; mound: string }> = {
  damp: { plot, mound },
  dry: { plot: plotDry, mound: moundDry },
};
