import { GENTLE_CLIMATES, GENTLE_TRAITS, gentleGoalsOf } from './gentle.ts';
import { TRAITS, type Kind, type Traits } from './kinds.ts';
import type { Farmer, FarmState, Mode } from './state.ts';
import { RARE_ONE_IN } from './tools.ts';
import { COUNTDOWN_SECONDS } from './tuning.ts';
import { CLIMATES, goalsOf, WAVE_SECONDS, type Climate, type Goals, type Weather } from './waves.ts';

/** What is the same for everyone who works in a garden. */
export interface GardenRules {
  waveSeconds: number;
  countdownSeconds: number;
  climates: Record<Weather, Climate>;
  traits: Record<Kind, Traits>;
  /** By the level of the charm. */
  rareOneIn: readonly [number, ...number[]];
  goalsOf: (wave: number) => Goals;
  /** Goals are this many times higher for two. They share five plots, so they earn nothing like double. */
  goalsForTwo: number;
  /** What a wave earns whatever happens in it. With one, no wave is lost. */
  leastStars: number;
  /** Dew waters everything as a wave ends, because drooping flowers look like losing. */
  endsWithDew: boolean;
  /** Where new flowers and tools come from: the purse, or a choice of two after each wave. */
  newThings: 'shop' | 'choice';
  /** How time and sparkles are told. In pictures, the sun crosses the sky and a garland fills. */
  toldIn: 'numbers' | 'pictures';
}

/** What one farmer's presses may do. */
interface FarmerRules {
  mayDig: boolean;
  /** Opening the shop stops everybody's play. */
  mayShop: boolean;
  /** Plant and Water both do whatever the plot needs. */
  hasOneJob: boolean;
  /** Each seed is of the next kind, so that she grows a mix without choosing. */
  sowsInTurn: boolean;
  /** What comes of tending a plant that needs nothing. */
  needlessCare: 'shrugged' | 'tickled';
}

export const GARDEN_RULES: Record<Mode, GardenRules> = {
  ordinary: {
    waveSeconds: WAVE_SECONDS,
    countdownSeconds: COUNTDOWN_SECONDS,
    climates: CLIMATES,
    traits: TRAITS,
    rareOneIn: RARE_ONE_IN,
    goalsOf,
    goalsForTwo: 1.05,
    leastStars: 0,
    endsWithDew: false,
    newThings: 'shop',
    toldIn: 'numbers',
  },
  gentle: {
    waveSeconds: 75,
    countdownSeconds: 0,
    climates: GENTLE_CLIMATES,
    traits: GENTLE_TRAITS,
    // She grows only five flowers a wave, and should still meet a rare one in most seasons.
    rareOneIn: [20, 16, 13, 10, 8],
    goalsOf: gentleGoalsOf,
    goalsForTwo: 1.4,
    leastStars: 1,
    endsWithDew: true,
    newThings: 'choice',
    toldIn: 'pictures',
  },
};

export const FARMER_RULES: Record<Mode, FarmerRules> = {
  ordinary: { mayDig: true, mayShop: true, hasOneJob: false, sowsInTurn: false, needlessCare: 'shrugged' },
  gentle: { mayDig: false, mayShop: false, hasOneJob: true, sowsInTurn: true, needlessCare: 'tickled' },
};

export const gardenRulesOf = ({ mode }: FarmState) => GARDEN_RULES[mode];
export const farmerRulesOf = ({ mode }: Farmer) => FARMER_RULES[mode];
