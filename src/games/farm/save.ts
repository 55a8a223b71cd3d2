import * as v from 'valibot';
import { beats, Count, migration, Speed, type SaveFormat } from '../../runtime/saves/format.ts';
import { resumableFormat } from '../../runtime/saves/resumable.ts';
import { KINDS, type Kind } from './rules/kinds.ts';
import { isReceiptSound } from './rules/shop.ts';
import type { FarmState } from './rules/state.ts';
import { TOOL_PRICES, type Tool } from './rules/tools.ts';
import { MOST_ERRANDS, PLOTS } from './rules/tuning.ts';
import { WARES } from './rules/wares.ts';

const within = (min: number, max: number) => v.pipe(v.number(), v.minValue(min), v.maxValue(max));
const whole = (min: number, max = Number.MAX_SAFE_INTEGER) => v.pipe(within(min, max), v.integer());
const Plot = whole(0, PLOTS - 1);
const KindName = v.picklist(KINDS);
const Level = (tool: Tool) => whole(0, TOOL_PRICES[tool].length);

const AnyGarden = v.object({
  random: v.object({ state: v.pipe(v.array(v.number()), v.length(4)) }),
  phase: v.picklist(['growing', 'judged', 'seasonOver']),
  isShopping: v.boolean(),
  receipt: v.array(v.object({ ware: v.picklist(WARES), chosen: KindName })),
  wave: whole(1),
  stars: v.array(whole(1, 3)),
  purse: Count,
  kinds: v.array(KindName),
  chosen: KindName,
  tools: v.object({ boots: Level('boots'), can: Level('can'), charm: Level('charm') }),
  garden: v.object({
    ticks: Count,
    earned: Count,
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
    farmer: v.object({
      x: within(0, PLOTS - 1),
      goal: Plot,
      errands: v.pipe(
        v.array(v.object({ plot: Plot, job: v.picklist(['plant', 'water', 'tend']), kind: KindName })),
        v.maxLength(MOST_ERRANDS),
      ),
      workTicks: Count,
      digTicks: Count,
      heldTicks: Count,
    }),
    visitor: v.nullable(v.object({ plot: Plot, ticks: Count })),
    nextVisitorTick: Count,
  }),
});

const isSound = (state: FarmState) => state.kinds.includes(state.chosen) && isReceiptSound(state);
const progressOf = ({ wave, kinds }: FarmState) => wave + kinds.length;

const State: v.GenericSchema<unknown, FarmState> = v.pipe(
  AnyGarden,
  v.check((state) => isSound(state)),
);

const GentleState: v.GenericSchema<unknown, FarmState> = v.pipe(
  v.object({
    modes: v.object({ garden: v.literal('gentle'), farmer: v.literal('gentle') }),
    ...AnyGarden.entries,
    phase: v.picklist([...AnyGarden.entries.phase.options, 'choosing']),
    isShopping: v.literal(false),
  }),
  v.check((state) => isSound(state)),
);

/** Version 1 had no receipt. Its farmer's `restingTicks` is dropped by the schema, like any unknown key. */
const addReceipt = migration(v.looseObject({}), (state) => ({ ...state, receipt: [] }));

export const GARDEN_SAVE = resumableFormat({
  name: 'farm',
  migrations: [addReceipt],
  schema: State,
  progressOf,
});

export const GENTLE_GARDEN_SAVE = resumableFormat({
  name: 'farm-gentle',
  migrations: [],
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

function most(a: Album['usual'], b: Album['usual']): Album['usual'] {
  return Object.fromEntries(KINDS.map((kind) => [kind, Math.max(a[kind] ?? 0, b[kind] ?? 0)]));
}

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
    usual: most(a.usual, b.usual),
    rare: most(a.rare, b.rare),
    ...furthest(a, b),
  }),
};

/** Gentle play's blooms go in the album, but its furthest wave is a record of its own. */
export const GENTLE_BEST: SaveFormat<WaveRecord> = {
  name: 'farm-gentle-best',
  migrations: [],
  schema: v.pick(AlbumSchema, ['bestWave', 'speed']),
  empty: { bestWave: 0, speed: 1 },
  merge: furthest,
};

export function withBloom(album: Album, kind: Kind, isRare: boolean): Album {
  const page = isRare ? 'rare' : 'usual';
  return { ...album, [page]: { ...album[page], [kind]: (album[page][kind] ?? 0) + 1 } };
}
