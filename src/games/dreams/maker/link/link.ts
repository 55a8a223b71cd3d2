import * as v from 'valibot';
import { pack, unpack, type LinkFormat, type LinkProblem } from '../../../../runtime/links.ts';
import { Count } from '../../../../runtime/saves/format.ts';
import { toTicks, type Seat } from '../../../../sim/game.ts';
import { readRecording, writeRecording } from '../../../../sim/recording-text.ts';
import { ACTIONS, type DreamRecording } from '../../rules/trial.ts';
import { limitPassed } from '../plan/limits.ts';
import type { Plan } from '../plan/plan.ts';
import { isSound, PlanWords } from '../plan/schema.ts';

/** A room, and its maker's finish. */
export interface Shared {
  plan: Plan;
  ticks: number;
  seats: readonly Seat[];
  ghost: DreamRecording | null;
}

/** Leaves 100 of a link's 2,000 characters for the address. */
const MOST_IN_A_LINK = 1900;
/** A ghost is played through when its room is shown, so it may not be long. */
const LONGEST_GHOST = toTicks(5 * 60);

const Contents = v.object({
  /** Checked apart, to tell a later release's room from a broken one. */
  plan: v.unknown(),
  ticks: Count,
  /** By seat. */
  gentle: v.pipe(v.array(v.boolean()), v.minLength(1), v.maxLength(2)),
  ghost: v.nullable(v.string()),
});

const ROOM_LINK: LinkFormat<v.InferOutput<typeof Contents>> = { migrations: [], schema: Contents };

/** The code of a room, with the ghost if that fits too. Null if even the room is over `most` characters. */
export function writeLink({ plan, ticks, seats, ghost }: Shared, most = MOST_IN_A_LINK): string | null {
  function codeWith(text: string | null): string | null {
    const code = pack(ROOM_LINK, { plan, ticks, gentle: seats.map(({ isGentle }) => isGentle), ghost: text });
    return code && code.length <= most ? code : null;
  }
  return (
    (ghost && ticks <= LONGEST_GHOST ? codeWith(writeRecording(ghost, ACTIONS)) : null) ?? codeWith(null)
  );
}

/** Reads any text at all, and never throws. Whether its ghost still finishes is for `takeOf` to say. */
export function readLink(code: string): { shared: Shared } | { problem: LinkProblem } {
  const unpacked = unpack(ROOM_LINK, code);
  if ('problem' in unpacked) return unpacked;
  const { ticks, gentle, ghost } = unpacked.data;

  const words = v.safeParse(PlanWords, unpacked.data.plan, { abortEarly: true });
  // The code is whole, so a look, a word or a symbol that is unknown here was added after this release.
  if (!words.success) return { problem: typeof words.issues[0].input === 'string' ? 'newer' : 'altered' };
  const plan = words.output;
  if (limitPassed(plan)) return { problem: 'tooBig' };
  if (!isSound(plan)) return { problem: 'altered' };

  const seats = gentle.map((isGentle) => ({ isGentle }));
  const recording = ghost === null ? null : readRecording(ghost, ACTIONS, LONGEST_GHOST);
  return { shared: { plan, ticks, seats, ghost: recording } };
}
