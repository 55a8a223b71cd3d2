import { boxAround, overlaps } from '../../../../sim/box.ts';
import { cached } from '../../../../sim/cached.ts';
import { toTicks } from '../../../../sim/game.ts';
import { bellToRing } from '../clocks/striking.ts';
import { happened, type DreamEvent } from '../events.ts';
import { hasPealed } from '../fair/bells.ts';
import { isClear } from '../nightmares/nightmares.ts';
import { isHooked } from '../player/clouds.ts';
import { bodyBox, eachTile, someTile, touches } from '../player/collision.ts';
import type { DreamState, Level } from '../state.ts';
import { leadersOf } from '../together/partners.ts';
import { BISCUIT_SECONDS, TILE } from '../tuning.ts';
import { isBearAwaited } from '../woods/bear.ts';
import { cellOf, middleOfTile, tileAt, type Gate, type Room } from './room.ts';

const GATES: Gate[] = ['sunGate', 'moonGate', 'fightGate'];

/** Each section's hooks. */
export const hooksIn = cached(({ sections, markers }: Room) =>
  sections.map((_, index) => markers.filter(({ kind, section }) => kind === 'hook' && section === index)),
);

/** A sun gate opens when every hook in its section holds a cloud and its bells have pealed. A moon gate shuts then. */
export function gatesFor(level: Level, section: number): Record<Gate, boolean> {
  const isLit =
    hasPealed(level, section) &&
    !bellToRing(level, section) &&
    !isBearAwaited(level, section) &&
    (hooksIn(level.room)[section]?.every((hook) => isHooked(level, hook)) ?? true);
  return { sunGate: isLit, moonGate: !isLit, fightGate: isClear(level, section) };
}

export function moveGates(state: DreamState, events: DreamEvent[]): void {
  const { level } = state;
  const leaders = leadersOf(state);
  const near = boxAround(leaders[0], 60 * TILE);
  level.room.sections.forEach((section, index) => {
    const gates = level.gates[index];
    if (!gates || !overlaps(section, near)) return;
    const wanted = gatesFor(level, index);
    for (const gate of GATES) {
      // No gate shuts on anybody.
      if (
        gates[gate] === wanted[gate] ||
        (gates[gate] && leaders.some((player) => touches(level, bodyBox(player), gate)))
      )
        continue;
      gates[gate] = wanted[gate];
      if (touches(level, section, gate)) events.push({ type: 'gateMoved', gate, section: index });
    }
  });
}

/** A biscuit cracks underfoot, crumbles, and grows back once nobody is in the way. */
export function ageBiscuits({ level, players }: DreamState, events: DreamEvent[]): void {
  const { biscuits, room } = level;
  for (const player of players) {
    if (player.footing?.on !== 'tile') continue;
    eachTile({ ...bodyBox(player), top: player.y, bottom: player.y + 1 }, (column, row) => {
      if (tileAt(room, column, row) === 'biscuit') biscuits[row * room.columns + column] ??= 0;
    });
  }

  for (const [key, age] of Object.entries(biscuits)) {
    const index = Number(key);
    const [column, row] = cellOf(room, index);
    const centre = middleOfTile(column, row);
    if (age === 0) happened(events, 'biscuitCracked', centre);
    if (age === toTicks(BISCUIT_SECONDS.crumble)) happened(events, 'biscuitCrumbled', centre);
    const isDue = age >= toTicks(BISCUIT_SECONDS.crumble + BISCUIT_SECONDS.regrow);
    if (!isDue) biscuits[index] = age + 1;
    else if (!players.some((player) => someTile(bodyBox(player), (x, y) => x === column && y === row)))
      delete biscuits[index];
  }
}
