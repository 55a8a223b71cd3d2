import { contains } from '../../../../sim/box.ts';
import { TICK_SECONDS, toTicks } from '../../../../sim/game.ts';
import { happened, type DreamEvent } from '../events.ts';
import { KINDS } from '../nightmares/kinds.ts';
import { strike, STUN, switchTo } from '../nightmares/nightmares.ts';
import { isSolid, someTile } from '../player/collision.ts';
import { sectionIn, tileAt } from '../room/room.ts';
import type { DreamState, Level, Nightmare } from '../state.ts';
import { TILE } from '../tuning.ts';
import { DROP } from './tuning.ts';

function hasFloorAt(level: Level, { kind, x }: Nightmare, y: number): boolean {
  const half = KINDS[kind].width / 2;
  const soles = { left: x - half, right: x + half, top: y, bottom: y + 1 };
  return someTile(
    soles,
    (column, row) => isSolid(level, column, row) || tileAt(level.room, column, row) === 'shelf',
  );
}

/** A nightmare that has lost its floor falls, and lands flat. One that falls out of its section is beaten. */
export function dropNightmares(state: DreamState, events: DreamEvent[]): void {
  const { level } = state;
  for (const nightmare of level.nightmares) {
    const { kind, x, y, section, health } = nightmare;
    if (state.players.every((player) => Math.abs(player.x - x) > DROP.range)) continue;
    const floor = Math.ceil(y / TILE) * TILE;
    if (KINDS[kind].flies || (y === floor && hasFloorAt(level, nightmare, y))) continue;
    // Dazed, and past the slide that a hit begins with.
    Object.assign(nightmare, { mode: 'stunned', ticks: toTicks(STUN.slideSeconds) });
    nightmare.y += DROP.speed * TICK_SECONDS;
    if (nightmare.y >= floor && hasFloorAt(level, nightmare, floor)) {
      nightmare.y = floor;
      switchTo(nightmare, 'flattened');
      happened(events, 'nightmareDropped', nightmare);
    } else if (!contains(sectionIn(level.room, section), nightmare))
      strike(state, nightmare, { x, y, seat: null }, health, events);
  }
}
