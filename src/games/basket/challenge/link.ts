import * as v from 'valibot';
import { pack, unpack, type LinkFormat, type LinkProblem } from '../../../runtime/links.ts';
import { Count, Speed } from '../../../runtime/saves/format.ts';
import { FIELD_SIZES } from '../../../sim/field.ts';
import { LANDS } from '../lands.ts';
import type { Course } from '../run.ts';
import { lastStepOf, readPath, simplify, writePath, type Path } from './path.ts';
import { MOST_STEPS, type Trace } from './trace.ts';

/** A run's course, and how it went. */
export interface Feat extends Course {
  score: number;
  seconds: number;
  /** The lowest game speed that it was played at. */
  speed: number;
}

export interface Challenge extends Feat {
  /** By seat. */
  paths: readonly Path[];
}

/** How far a ghost may stray, in field units, finest first. The coarsest is half of a basket's reach. */
const GRAINS = [4, 6, 8, 11, 15, 20, 26, 33, 40];
/** The share of a ghost that is kept each time that even the coarsest does not fit. */
const SHORTENING = 0.85;

const Contents = v.object({
  /** Checked apart, to tell a later release's challenge from a broken one. */
  land: v.string(),
  shape: v.string(),
  round: v.string(),
  seed: v.pipe(v.number(), v.safeInteger()),
  score: Count,
  seconds: Count,
  speed: Speed,
  grain: v.pipe(Count, v.minValue(1)),
  /** By seat: whether it was gentle, and its path. */
  seats: v.pipe(v.array(v.tuple([v.boolean(), v.string()])), v.minLength(1), v.maxLength(2)),
});

const Names = v.object({
  land: v.picklist(LANDS),
  shape: v.picklist(['wide', 'tall']),
  round: v.picklist(['endless', 'picnic']),
});

const CHALLENGE_LINK: LinkFormat<v.InferOutput<typeof Contents>> = { migrations: [], schema: Contents };

/** A code of at most `most` characters, with the truest ghost that fits. Null if not even the course does. */
export function writeLink(feat: Feat, trace: Trace, most: number): string | null {
  const { land, shape, round, seed, score, seconds, speed } = feat;

  function codeWith(grain: number, steps: number): string | null {
    const seats = trace.map((places, seat): [boolean, string] => [
      feat.seats[seat]?.isGentle ?? false,
      writePath(simplify(places.slice(0, steps), grain), grain),
    ]);
    const code = pack(CHALLENGE_LINK, { land, shape, round, seed, score, seconds, speed, grain, seats });
    return code && code.length <= most ? code : null;
  }

  let steps = trace[0]?.length ?? 0;
  let code = GRAINS.reduce<string | null>((found, grain) => found ?? codeWith(grain, steps), null);
  while (!code && steps > 1) {
    steps = Math.floor(steps * SHORTENING);
    code = codeWith(Math.max(...GRAINS), steps);
  }
  return code;
}

/** Reads any text at all, and never throws. */
export function readLink(code: string): { challenge: Challenge } | { problem: LinkProblem } {
  const unpacked = unpack(CHALLENGE_LINK, code);
  if ('problem' in unpacked) return unpacked;
  const { seed, score, seconds, speed, grain, seats } = unpacked.data;
  // The code is whole, so a name that is unknown here was added after this release.
  const names = v.safeParse(Names, unpacked.data);
  if (!names.success) return { problem: 'newer' };

  const { width } = FIELD_SIZES[names.output.shape];
  const paths = seats.map(([, text]) => readPath(text, grain));
  const isSound = (path: Path | null): path is Path => path?.every(({ x }) => x >= 0 && x <= width) ?? false;
  if (!paths.every(isSound)) return { problem: 'altered' };
  if (paths.some((path) => lastStepOf(path) >= MOST_STEPS)) return { problem: 'tooBig' };
  const levels = seats.map(([isGentle]) => ({ isGentle }));
  return { challenge: { ...names.output, seed, score, seconds, speed, seats: levels, paths } };
}
