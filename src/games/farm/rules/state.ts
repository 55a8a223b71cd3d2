import type { SeatCommand } from '../../../sim/game.ts';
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
  | SeatCommand
  | { type: 'toggleShop' }
  | { type: 'buyKind'; kind: Kind }
  | { type: 'buyTool'; tool: Tool }
  | { type: 'undoPurchase' }
  /** For things at home. A negative amount gives sparkles back. */
  | { type: 'spend'; amount: number }
  /** How many different flowers she has at home. */
  | { type: 'countHome'; flowers: number }
  | { type: 'leaveResults' }
  | { type: 'playAgain'; wave: number }
  | { type: 'pick'; ware: Ware };

export interface Purchase {
  ware: Ware;
  /** By seat, the kind that was chosen before it. */
  chosen: Kind[];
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

/** Which of the tables in modes.ts a garden or a farmer goes by. */
export type Mode = 'ordinary' | 'gentle';

export interface Farmer {
  mode: Mode;
  chosen: Kind;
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
  /** How long Tend has been held since it found nothing to do. */
  tendTicks: number;
  /** The plots whose plants are hers. */
  sown: number[];
  /** The last drink that she gave, until another farmer joins in with it. */
  drink: { plot: number; tick: number } | null;
}

/** A butterfly or firefly. It has landed once it is old enough. */
export interface Visitor {
  plot: number;
  ticks: number;
}

/** The visit of a wave's guest. */
export interface Happening {
  stage: 'waiting' | 'settled' | 'gone';
  /** Since the stage began. */
  ticks: number;
  /** Where it last settled, or where it has hidden its gift. */
  plot: number;
  wanted: Kind | null;
  /** Its next gift is this many times the usual. */
  worth: number;
  /** How many of its wishes have been. */
  granted: number;
  /** The plots where a hidden gift is now known not to be. */
  ruledOut: number[];
  /** The last plot that a press did something else at. */
  tended: { plot: number; tick: number } | null;
}

/** What starts afresh with each wave. */
export interface Garden {
  ticks: number;
  earned: number;
  /** The part of `earned` that her flowers at home have added. */
  fromHome: number;
  plots: (Plant | null)[];
  /** By plot, the ticks that its flower has been kept watered since its last chance to be rare. Null before the first. */
  care: (number | null)[];
  happening: Happening | null;
  visitor: Visitor | null;
  nextVisitorTick: number;
  /** The most farmers who have worked in it at once. */
  players: 1 | 2;
  /** What a second farmer has added to the goal of each star. */
  raises: [number, number, number];
}

export interface FarmState {
  /** Chosen at the start. */
  mode: Mode;
  /** Two have worked here at some time, so its waves are no record of one player's. */
  isShared: boolean;
  random: Random;
  phase: 'growing' | 'judged' | 'seasonOver' | 'choosing';
  isShopping: boolean;
  /** What has been bought since the shop opened, oldest first. */
  receipt: Purchase[];
  /** The one being played, which may have been won before. */
  wave: number;
  /** The best stars of each wave that has been won. */
  stars: number[];
  purse: number;
  /** The most that it has ever held, which decides what the shop shows. */
  bestPurse: number;
  hasShopped: boolean;
  hasHadRare: boolean;
  homeFlowers: number;
  kinds: Kind[];
  tools: Record<Tool, number>;
  /** By seat. */
  farmers: Farmer[];
  garden: Garden;
}

export function createFarmer({ mode, chosen }: Pick<Farmer, 'mode' | 'chosen'>, plot: number): Farmer {
  return {
    mode,
    chosen,
    x: plot,
    goal: plot,
    errands: [],
    workTicks: 0,
    digTicks: 0,
    heldTicks: 0,
    tendTicks: 0,
    sown: [],
    drink: null,
  };
}

/** Where a farmer begins a wave: they are spread evenly along the row. */
export function startingPlot(seat: number, farmers: number): number {
  return Math.floor((PLOTS * (seat + 1)) / (farmers + 1));
}

export function createGarden(): Garden {
  return {
    ticks: 0,
    earned: 0,
    fromHome: 0,
    plots: times(PLOTS, () => null),
    care: times(PLOTS, () => null),
    happening: null,
    visitor: null,
    nextVisitorTick: 0,
    players: 1,
    raises: [0, 0, 0],
  };
}

export function createState(seed: number, mode: Mode = 'ordinary'): FarmState {
  return {
    mode,
    isShared: false,
    random: createRandom(seed),
    phase: 'growing',
    isShopping: false,
    receipt: [],
    wave: 1,
    stars: [],
    purse: 0,
    bestPurse: 0,
    hasShopped: false,
    hasHadRare: false,
    homeFlowers: 0,
    kinds: ['daisy'],
    tools: { boots: 0, can: 0, charm: 0 },
    farmers: [createFarmer({ mode, chosen: 'daisy' }, startingPlot(0, 1))],
    garden: createGarden(),
  };
}

export function createGentleState(seed: number): FarmState {
  return createState(seed, 'gentle');
}
