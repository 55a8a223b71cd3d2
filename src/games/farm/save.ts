import * as v from 'valibot';
import { beats, Count, higherOfEach, migration, Speed, type SaveFormat } from '../../runtime/saves/format.ts';
import { resumableFormat } from '../../runtime/saves/resumable.ts';
import { KINDS, type Kind } from './rules/kinds.ts';
import { placeOf } from './rules/season.ts';
import { isReceiptSound } from './rules/shop.ts';
import type { FarmState, Mode } from './rules/state.ts';
import { TOOL_PRICES, type Tool } from './rules/tools.ts';
import { MOST_ERRANDS, PLOTS } from './rules/tuning.ts';
import { WARES } from './rules/wares.ts';

const within = (min: number, max: number) => v.pipe(v.number(), v.minValue(min), v.maxValue(max));
const whole = (min: number, max = Number.MAX_SAFE_INTEGER) => v.pipe(within(min, max), v.integer());
const Plot = whole(0, PLOTS - 1);
const KindName = v.picklist(KINDS);
const Level = (tool: Tool) => whole(0, TOOL_PRICES[tool].length);
const bySeat = <Item>(item: v.GenericSchema<unknown, Item>) =>
  v.pipe(v.array(item), v.minLength(1), v.maxLength(2));

const Farmer = v.object({
  mode: v.picklist(['ordinary', 'gentle']),
  chosen: KindName,
  x: within(0, PLOTS - 1),
  goal: Plot,
  errands: v.pipe(
    v.array(v.object({ plot: Plot, job: v.picklist(['plant', 'water', 'tend']), kind: KindName })),
    v.maxLength(MOST_ERRANDS),
  ),
  workTicks: Count,
  digTicks: Count,
  heldTicks: Count,
  tendTicks: Count,
  sown: v.array(Plot),
  drink: v.nullable(v.object({ plot: Plot, tick: Count })),
});

const Happening = v.object({
  stage: v.picklist(['waiting', 'settled', 'gone']),
  ticks: Count,
  plot: Plot,
  wanted: v.nullable(KindName),
  worth: within(0, 100),
  granted: Count,
  ruledOut: v.array(Plot),
  tended: v.nullable(v.object({ plot: Plot, tick: Count })),
});

const AnyGarden = v.object({
  mode: v.literal('ordinary'),
  isShared: v.boolean(),
  random: v.object({ state: v.pipe(v.array(v.number()), v.length(4)) }),
  phase: v.picklist(['growing', 'judged', 'seasonOver']),
  isShopping: v.boolean(),
  receipt: v.array(v.object({ ware: v.picklist(WARES), chosen: bySeat(KindName) })),
  wave: whole(1),
  stars: v.array(whole(1, 3)),
  purse: Count,
  bestPurse: Count,
  hasShopped: v.boolean(),
  hasHadRare: v.boolean(),
  homeFlowers: Count,
  kinds: v.array(KindName),
  tools: v.object({ boots: Level('boots'), can: Level('can'), charm: Level('charm') }),
  farmers: bySeat(Farmer),
  garden: v.object({
    ticks: Count,
    earned: Count,
    fromHome: Count,
    plots: v.pipe(
      v.array(
        v.nullable(
          v.object({
            kind: KindName,
            stage: v.picklist(['seed', 'sapling', 'flower']),
            water: within(0, 1),
            isRare: v.boolean(),
            made: within(0, 1e6),
          }),
        ),
      ),
      v.length(PLOTS),
    ),
    care: v.pipe(v.array(v.nullable(Count)), v.length(PLOTS)),
    happening: v.nullable(Happening),
    visitor: v.nullable(v.object({ plot: Plot, ticks: Count })),
    nextVisitorTick: Count,
    players: v.picklist([1, 2]),
    raises: v.tuple([Count, Count, Count]),
  }),
});

const isSound = (state: FarmState) =>
  state.farmers.every(({ chosen }) => state.kinds.includes(chosen)) && isReceiptSound(state);
const progressOf = (state: FarmState) => placeOf(state) + state.kinds.length;

const State: v.GenericSchema<unknown, FarmState> = v.pipe(
  AnyGarden,
  v.check((state) => isSound(state)),
);

const GentleState: v.GenericSchema<unknown, FarmState> = v.pipe(
  v.object({
    ...AnyGarden.entries,
    mode: v.literal('gentle'),
    phase: v.picklist([...AnyGarden.entries.phase.options, 'choosing']),
    isShopping: v.literal(false),
  }),
  v.check((state) => isSound(state)),
);

/** Version 1 had no receipt. Its farmer's `restingTicks` is dropped by the schema, like any unknown key. */
const addReceipt = migration(v.looseObject({}), (state) => ({ ...state, receipt: [] }));

const GardenForOne = v.looseObject({
  chosen: KindName,
  receipt: v.array(v.looseObject({ chosen: KindName })),
  garden: v.looseObject({ plots: v.array(v.unknown()), farmer: v.looseObject({}) }),
});

/** Ordinary version 2 and gentle version 1 had one farmer, who had planted everything. */
const listFarmers = (mode: Mode) =>
  migration(GardenForOne, ({ chosen, receipt, garden, ...state }) => {
    const sown = [...garden.plots.keys()].filter((plot) => garden.plots[plot]);
    return {
      ...state,
      mode,
      isShared: false,
      receipt: receipt.map((purchase) => ({ ...purchase, chosen: [purchase.chosen] })),
      farmers: [{ ...garden.farmer, mode, chosen, tendTicks: 0, sown, drink: null }],
      garden: { ...garden, players: 1, raises: [0, 0, 0] },
    };
  });

const GardenWithoutHome = v.looseObject({
  isShopping: v.boolean(),
  purse: Count,
  kinds: v.array(KindName),
  garden: v.looseObject({ plots: v.array(v.nullable(v.looseObject({ stage: v.string() }))) }),
});

/** Ordinary version 3 and gentle version 2 had no home, guests or presents. Each is owed a rare bloom. */
const addHome = migration(GardenWithoutHome, ({ garden, ...state }) => ({
  ...state,
  bestPurse: state.purse,
  hasShopped: state.isShopping || state.kinds.length > 1,
  hasHadRare: false,
  homeFlowers: 0,
  garden: {
    ...garden,
    fromHome: 0,
    care: garden.plots.map((plant) => (plant?.stage === 'flower' ? 0 : null)),
    happening: null,
  },
}));

export const GARDEN_SAVE = resumableFormat({
  name: 'farm',
  migrations: [addReceipt, listFarmers('ordinary'), addHome],
  schema: State,
  progressOf,
});

export const GENTLE_GARDEN_SAVE = resumableFormat({
  name: 'farm-gentle',
  migrations: [listFarmers('gentle'), addHome],
  schema: GentleState,
  progressOf,
});

const AlbumSchema = v.object({
  /** How many of each kind have bloomed in the usual colour, and in the rare one. */
  usual: v.record(KindName, Count),
  rare: v.record(KindName, Count),
  /** The furthest wave ever won. */
  bestWave: Count,
  /** The lowest game speed of the garden that won it. */
  speed: Speed,
});

export type Album = v.InferOutput<typeof AlbumSchema>;

export type WaveRecord = Pick<Album, 'bestWave' | 'speed'>;

export function furthest(a: WaveRecord, b: WaveRecord): WaveRecord {
  const { bestWave, speed } = beats(b.bestWave, b.speed, a.bestWave, a.speed) ? b : a;
  return { bestWave, speed };
}

/** What outlasts a garden. */
export const ALBUM: SaveFormat<Album> = {
  name: 'farm-album',
  migrations: [],
  schema: AlbumSchema,
  empty: { usual: {}, rare: {}, bestWave: 0, speed: 1 },
  merge: (a, b) => ({
    usual: higherOfEach(a.usual, b.usual),
    rare: higherOfEach(a.rare, b.rare),
    ...furthest(a, b),
  }),
};

const WaveRecordSchema = v.pick(AlbumSchema, ['bestWave', 'speed']);
const NO_RECORD: WaveRecord = { bestWave: 0, speed: 1 };

/** Gentle play's blooms go in the album, but its furthest wave is a record of its own. */
export const GENTLE_BEST: SaveFormat<WaveRecord> = {
  name: 'farm-gentle-best',
  migrations: [],
  schema: WaveRecordSchema,
  empty: NO_RECORD,
  merge: furthest,
};

export type SharedBests = Record<Mode, WaveRecord>;

/** The furthest waves of gardens that two have worked in. Each of the two keeps them. */
export const SHARED_BESTS: SaveFormat<SharedBests> = {
  name: 'farm-together',
  migrations: [],
  schema: v.object({ ordinary: WaveRecordSchema, gentle: WaveRecordSchema }),
  empty: { ordinary: NO_RECORD, gentle: NO_RECORD },
  merge: (a, b) => ({ ordinary: furthest(a.ordinary, b.ordinary), gentle: furthest(a.gentle, b.gentle) }),
};

export function withBloom(album: Album, kind: Kind, isRare: boolean): Album {
  const page = isRare ? 'rare' : 'usual';
  return { ...album, [page]: { ...album[page], [kind]: (album[page][kind] ?? 0) + 1 } };
}
