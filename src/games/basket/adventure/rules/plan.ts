import type { FieldShape } from '../../../../sim/field.ts';
import type { Seat } from '../../../../sim/game.ts';
import { FIELDS } from '../../rules/field.ts';
import { roundFor } from '../../rules/modes.ts';
import { errandFor, type Errand } from './goals/index.ts';
import { LEVELS, SHARES, type Level } from './levels.ts';
import type { Script, Stop } from './script.ts';

/** A stop as it is for one field and its players. Nothing in it changes during a try. */
export interface Plan<Written extends Script = Script> {
  stop: Stop<Written>;
  shape: FieldShape;
  seats: readonly Seat[];
  level: Level;
  /** Its drops are in order of time. */
  script: Written;
  errand: Errand;
  /** The count that wins each star. */
  targets: readonly number[];
}

export function planFor<Written extends Script>(
  stop: Stop<Written>,
  shape: FieldShape,
  seats: readonly Seat[],
): Plan<Written> {
  const round = roundFor(seats);
  const level = LEVELS[round];
  const written = stop.write({
    shape,
    field: FIELDS[shape],
    baskets: seats.length,
    isGentle: round === 'picnic',
  });
  const script = { ...written, drops: [...written.drops].sort((a, b) => a.at - b.at) };
  const errand = errandFor(script, level);
  // From the third star down, so that no two fall on one count.
  const targets = (script.shares ?? SHARES).reduceRight<number[]>((higher, share) => {
    const asked = Math.round(errand.most * share * level.demand);
    return [Math.max(Math.min(asked, (higher[0] ?? Infinity) - 1), 1), ...higher];
  }, []);
  return { stop, shape, seats, level, script, errand, targets };
}

export function starsFor({ targets }: Plan, count: number): number {
  return targets.filter((target) => count >= target).length;
}
