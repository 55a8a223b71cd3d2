import { cached } from '../../../../sim/cached.ts';
import type { MistakeKind } from '../../rules/room-text/mistakes.ts';
import { parseRoom } from '../../rules/room-text/parse-room.ts';
import { TILES, type Gate, type Room } from '../../rules/room/room.ts';
import { createTrial } from '../../rules/trial.ts';
import { cellOf, cellsWith, mapPages, overwritten, type Spot } from './layout.ts';
import { linesOf } from './lines.ts';
import type { Cell, Plan } from './plan.ts';

/** Something of a plan that does not work yet, and why. */
export interface Need extends Cell {
  kind: MistakeKind | 'noHook' | 'noNightmare' | 'noBell';
}

export interface Built {
  room: Room;
  /** The room, in the text of docs/rooms.md. */
  text: string;
  needs: Need[];
}

/** What a gate that answers to nothing lacks, and how it stands then. */
const IDLE_GATES: Record<Gate, { kind: Need['kind']; isOpen: boolean }> = {
  sunGate: { kind: 'noHook', isOpen: true },
  moonGate: { kind: 'noHook', isOpen: false },
  fightGate: { kind: 'noNightmare', isOpen: true },
};

/**
 * The room that a plan makes. The parser is the one judge of what works: whatever it objects to is left out.
 * Null if it objects to a lamp, the way out or the plan's shape, which no edit may lead to.
 */
export const tryToBuild = cached((plan: Plan): Built | null => {
  const needs: Need[] = [];
  // Leaving one thing out can leave another in need.
  for (let rest = plan; ;) {
    const { text, spotAt } = linesOf(rest);
    const { room, mistakes } = parseRoom(text, []);
    if (room) return { room, text, needs: [...needs, ...idleGates(rest, room), ...idleHoops(rest)] };

    const spots: Spot[] = [];
    for (const mistake of mistakes) {
      const spot = spotAt(mistake);
      if (!spot || !canBeLeftOut(rest, spot)) return null;
      spots.push(spot);
      needs.push({ ...cellOf(plan, spot), kind: mistake.kind });
    }
    const pages = mapPages(rest, (page, index) => {
      const here = spots.filter((spot) => spot.page === index);
      return here.length > 0 ? overwritten(page, here, '.') : page;
    });
    rest = { ...rest, pages };
  }
});

/** For a plan that has passed `PlanSchema`, or come from one by edits. */
export function build(plan: Plan): Built {
  const built = tryToBuild(plan);
  if (!built) throw new Error('This room has no place to start, or no way out.');
  return built;
}

function canBeLeftOut({ pages }: Plan, { page, column, row }: Spot): boolean {
  return !'CE.'.includes(pages[page]?.rows[row]?.[column] ?? '.');
}

/** The top of each gate that would never move. It stays in the room, where it does no harm. */
function idleGates(plan: Plan, room: Room): Need[] {
  const { gates } = createTrial(room, [{ isGentle: false }]).level;
  return Object.entries(TILES).flatMap(([symbol, tile]) => {
    if (tile !== 'sunGate' && tile !== 'moonGate' && tile !== 'fightGate') return [];
    const { kind, isOpen } = IDLE_GATES[tile];
    return plan.pages.flatMap((each, page) =>
      gates[page]?.[tile] === isOpen
        ? cellsWith(each, symbol)
            .filter(
              ({ column, row }) =>
                ![each.rows[row - 1]?.[column], each.rows[row]?.[column - 1]].includes(symbol),
            )
            .map((cell) => ({ ...cellOf(plan, { ...cell, page }), kind }))
        : [],
    );
  });
}

function idleHoops(plan: Plan): Need[] {
  return plan.pages.flatMap((each, page) =>
    each.rows.some((row) => row.includes('@')) && !each.rows.some((row) => row.includes('!'))
      ? cellsWith(each, '@').map((cell): Need => ({ ...cellOf(plan, { ...cell, page }), kind: 'noBell' }))
      : [],
  );
}
