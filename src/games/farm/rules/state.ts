import { times } from '../../../sim/lists.ts';
import { createRandom, type Random } from '../../../sim/random.ts';
import type { Kind } from './kinds.ts';
import type { Tool } from './tools.ts';
import { PLOTS } from './tuning.ts';
import type { Ware } from './wares.ts';

/** `tend` does whatever the plot needs. */
export type Job = 'plant' | 'water' | 'tend';

/** `kind0` and `plot0` count from 0. */
export type Action =
  | Job
  | 'left'
  | 'right'
  | 'dig'
  | 'shop'
  | 'nextKind'
  | 'previousKind'
  | `kind${number}`
  | `plot${number}`;

/** What the screens can ask for. The season's end is left as the results are. */
export type Command =
  | { type: 'toggleShop' }
  | { type: 'buyKind'; kind: Kind }
  | { type: 'buyTool'; tool: Tool }
  | { type: 'undoPurchase' }
  | { type: 'leaveResults' }
  | { type: 'pick'; ware: Ware };

export interface Purchase {
  ware: Ware;
  /** The kind that was chosen before it. */
  chosen: Kind;
}

export interface Plant {
  kind: Kind;
  stage: 'seed' | 'sapling' | 'flower';
  /** From 1, just planted or watered, down to 0: thirsty. */
  water: number;
  isRare: boolean;
  /** Sparkles made and not yet handed over. */
  made: number;
}

export interface Farmer {
  /** In plots, from 0 to 4. */
  x: number;
  /** The plot where she will end up. */
  goal: number;
  /** What she has been asked to do on the way, in order. */
  errands: { plot: number; job: Job; kind: Kind }[];
  workTicks: number;
  /** 1 from the press of Dig until she reaches the plant, and then it counts. */
  digTicks: number;
  /** How long a direction has been held. */
  heldTicks: number;
}

/** A butterfly or firefly. It has landed once it is old enough. */
export interface Visitor {
  plot: number;
  ticks: number;
}

/** What starts afresh with each wave. */
export interface Garden {
  ticks: number;
  earned: number;
  plots: (Plant | null)[];
  farmer: Farmer;
  visitor: Visitor | null;
  nextVisitorTick: number;
}

export type Mode = 'ordinary' | 'gentle';

/** Which of the tables in modes.ts are played by. */
export interface Modes {
  garden: Mode;
  farmer: Mode;
}

export interface FarmState {
  /** Chosen at the start. Without it, both are ordinary. */
  modes?: Modes;
  random: Random;
  phase: 'growing' | 'judged' | 'seasonOver' | 'choosing';
  isShopping: boolean;
  /** What has been bought since the shop opened, oldest first. */
  receipt: Purchase[];
  wave: number;
  /** The stars of each wave of the season that has been won. */
  stars: number[];
  purse: number;
  kinds: Kind[];
  chosen: Kind;
  tools: Record<Tool, number>;
  garden: Garden;
}

export function createGarden(): Garden {
  const middle = Math.floor(PLOTS / 2);
  return {
    ticks: 0,
    earned: 0,
    plots: times(PLOTS, () => null),
    farmer: {
      x: middle,
      goal: middle,
      errands: [],
      workTicks: 0,
      digTicks: 0,
      heldTicks: 0,
    },
    visitor: null,
    nextVisitorTick: 0,
  };
}

export function createState(seed: number): FarmState {
  return {
    random: createRandom(seed),
    phase: 'growing',
    isShopping: false,
    receipt: [],
    wave: 1,
    stars: [],
    purse: 0,
    kinds: ['daisy'],
    chosen: 'daisy',
    tools: { boots: 0, can: 0, charm: 0 },
    garden: createGarden(),
  };
}

export function createGentleState(seed: number): FarmState {
  return { modes: { garden: 'gentle', farmer: 'gentle' }, ...createState(seed) };
}
