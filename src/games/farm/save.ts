import * as v from 'valibot';
import { resumableFormat } from '../../runtime/resumable.ts';
import { Count } from '../../runtime/saves.ts';
import { ALBUM } from './album.ts';
import { KINDS } from './rules/kinds.ts';
import type { FarmState } from './rules/state.ts';
import { TOOL_PRICES, type Tool } from './rules/tools.ts';
import { MOST_ERRANDS, PLOTS } from './rules/tuning.ts';

const within = (min: number, max: number) => v.pipe(v.number(), v.minValue(min), v.maxValue(max));
const whole = (min: number, max = Number.MAX_SAFE_INTEGER) => v.pipe(within(min, max), v.integer());
const Plot = whole(0, PLOTS - 1);
const KindName = v.picklist(KINDS);
const Level = (tool: Tool) => whole(0, TOOL_PRICES[tool].length);

const State: v.GenericSchema<unknown, FarmState> = v.pipe(
  v.object({
    random: v.object({ state: v.pipe(v.array(v.number()), v.length(4)) }),
    phase: v.picklist(['growing', 'judged', 'seasonOver']),
    isShopping: v.boolean(),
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
        restingTicks: Count,
      }),
      visitor: v.nullable(v.object({ plot: Plot, ticks: Count })),
      nextVisitorTick: Count,
    }),
  }),
  v.check(({ kinds, chosen }) => kinds.includes(chosen)),
);

export const GARDEN_SAVE = resumableFormat('farm', State, (state) =>
  state ? `A garden at wave ${state.wave}` : 'No garden',
);

export const SAVES = [GARDEN_SAVE, ALBUM];
