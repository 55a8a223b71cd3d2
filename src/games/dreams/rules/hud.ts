import { TICKS_PER_SECOND } from '../../../sim/game.ts';
import { hintFor } from './player/hints.ts';
import { hasStar, keysHeld } from './room/progress.ts';
import { hasFightGates, starsIn } from './room/room.ts';
import type { DreamState } from './state.ts';
import { sectionOf } from './together/partners.ts';

export type DreamHud = ReturnType<typeof hud>;

export function hud(state: DreamState) {
  const { players, level, progress } = state;
  const [player] = players;
  const section = sectionOf(level, player);
  return {
    hearts: player.care.hasHearts ? player.hearts : null,
    clouds: player.cloudsLeft,
    keys: keysHeld(state),
    stars: progress.stars.length,
    starsHere: starsIn(level.room).filter((star) => hasStar(progress, level.id, star)).length,
    allStarsHere: starsIn(level.room).length,
    room: level.id,
    isLair: level.boss !== null,
    tune: level.room.tune,
    roomName: level.room.name,
    checkpointName: level.room.sections[level.checkpoint]?.name ?? '',
    /** Counted only in a room where they hold gates shut. */
    nightmares:
      !hasFightGates(level.room) || level.gates[section]?.fightGate
        ? 0
        : level.nightmares.filter((nightmare) => nightmare.section === section).length,
    asking: state.asking,
    cracks: progress.cracks,
    hint: hintFor(state, player),
    /** The button that the firefly holds up. */
    cue: player.firefly?.cue ?? null,
    /** Only at the end, so that the clock does not render the HUD every second. */
    finalSeconds: state.isOver ? Math.floor(progress.ticks / TICKS_PER_SECOND) : null,
  };
}
