import { TICKS_PER_SECOND } from '../../../sim/game.ts';
import { leanOf } from './firefly/cue.ts';
import { hintFor, type Hint } from './player/hints.ts';
import { tallyIn } from './room/finds.ts';
import { keysHeld } from './room/progress.ts';
import { raceAt } from './room/races.ts';
import { hasFightGates } from './room/room.ts';
import { keyRoomsIn, roomOf, starDoorsIn } from './room/world.ts';
import type { DreamState } from './state.ts';
import { leadersOf, sectionOf } from './together/partners.ts';

export type DreamHud = ReturnType<typeof hud>;

/** There is room for one hint, and these come before whatever the other player is reading. */
const URGENT = new Set<Hint>(['follow', 'together']);

export function hud(state: DreamState) {
  const { players, level, progress } = state;
  const leaders = leadersOf(state);
  const section = Math.max(...leaders.map((player) => sectionOf(level, player)));
  const hints = leaders.map((player) => hintFor(state, player));
  const hint = hints.find((each) => each && URGENT.has(each)) ?? hints.find(Boolean) ?? null;
  const deepDoors = starDoorsIn(state.rooms);
  const [starsHere, allStarsHere] = tallyIn(progress, level.id, level.room, 'star');
  return {
    /** These four are by seat. A cue is the button that a firefly holds up, and a lean the arrow beside it. */
    hearts: players.map(({ care, hearts }) => (care.hasHearts ? hearts : null)),
    clouds: players.map(({ cloudsLeft }) => cloudsLeft),
    cues: players.map(({ firefly }) => firefly?.cue ?? null),
    leans: players.map(leanOf),
    isShared: progress.isShared,
    keys: keysHeld(state),
    allKeys: keyRoomsIn(state.rooms).length,
    stars: progress.stars.length,
    moons: progress.moons.length,
    feathers: progress.feathers.length,
    friends: progress.friends.length,
    /** These two are by deep dream: its look, and the stars that open it. */
    deepLooks: deepDoors.map(({ leadsTo }) => roomOf(state.rooms, leadsTo).look),
    deepStars: deepDoors.map(({ starsNeeded }) => starsNeeded),
    starsHere,
    allStarsHere,
    /** These two are what he has in this room, and all that it holds. */
    moonsHere: tallyIn(progress, level.id, level.room, 'moon'),
    feathersHere: tallyIn(progress, level.id, level.room, 'feather'),
    room: level.id,
    isLair: level.boss !== null,
    tune: level.room.tune,
    roomName: level.room.name,
    checkpoint: level.checkpoint,
    checkpointId: level.room.sections[level.checkpoint]?.id ?? '',
    /** Counted only in a room where they hold gates shut. */
    nightmares:
      !hasFightGates(level.room) || level.gates[section]?.fightGate
        ? 0
        : level.nightmares.filter((nightmare) => nightmare.section === section).length,
    asking: state.asking,
    race: raceAt(state),
    cracks: progress.cracks,
    hint,
    /** The seats that the hint is for. */
    readers: leaders.filter((_, index) => hint && hints[index] === hint).map(({ seat }) => seat),
    /** Only at the end, so that the clock does not render the HUD every second. */
    finalSeconds: state.isOver ? Math.floor(progress.ticks / TICKS_PER_SECOND) : null,
  };
}
