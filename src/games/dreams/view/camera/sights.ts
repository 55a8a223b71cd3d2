import { boxAround, boxOn, distance, inset, type Box } from '../../../../sim/box.ts';
import { cached } from '../../../../sim/cached.ts';
import type { Point } from '../../../../sim/game.ts';
import { nth, times } from '../../../../sim/lists.ts';
import { canTurn } from '../../rules/clocks/mirror.ts';
import { reachAround } from '../../rules/nightmares/behaviour.ts';
import { nightmareBox } from '../../rules/nightmares/nightmares.ts';
import { sectionAt } from '../../rules/player/collision.ts';
import { markersAround } from '../../rules/room/nearby.ts';
import { padlockedDoorIn } from '../../rules/room/padlocks.ts';
import { floorOf, isDoor, tileUnder, type Room } from '../../rules/room/room.ts';
import type { DreamState, Player } from '../../rules/state.ts';
import { TILE } from '../../rules/tuning.ts';
import { headBox, isGivingChase, isSeated } from '../../rules/woods/bear.ts';
import type { Bear } from '../../rules/woods/state.ts';
import { floorBelow, landingsAhead } from './landing.ts';

// A sight is a box in the room that the camera tries to show.

/** As they are drawn: P.J. with his nightcap, a door with all that is over it, the wolf's door, and Lunafur from the floor to her ring. */
const PJ = { width: 50, height: 70 };
const DOOR_HEIGHT = 190;
const WOLF_DOOR = { width: 184, height: 226 };
/** From this far off, the view looks ahead to the door that all the keys are for. */
const WOLF_DOOR_RANGE = 14 * TILE;
const LUNAFUR = { width: 512, height: 450 };
/** With the button that it holds up. */
const FIREFLY = { width: 120, height: 140 };
const BOUNCE_HEIGHT = 7.5 * TILE;
/** Round its head, which takes in the rest of a bear that is sitting. */
const BEAR_MARGIN = 3.5 * TILE;
const DROP_DEPTH = 4.5 * TILE;
const CEILING_HEIGHT = 9 * TILE;
/** A nightmare this far off has long since let go of the camera. */
const OUT_OF_MIND = 30 * TILE;

/** A fall out of the room is not followed. */
export function sightOfPJ({ x, y }: Point, room: Room): Box {
  return boxOn({ x, y: Math.min(y, (room.rows - 1) * TILE) }, PJ.width, PJ.height);
}

export function sightOfAll(players: readonly Point[], room: Room): Box {
  const sights = players.map((player) => sightOfPJ(player, room));
  const edges = (side: keyof Box) => sights.map((sight) => sight[side]);
  return {
    left: Math.min(...edges('left')),
    top: Math.min(...edges('top')),
    right: Math.max(...edges('right')),
    bottom: Math.max(...edges('bottom')),
  };
}

/** A nightmare in reach, whole. Past that its box turns inside out, and so lets go of the camera by degrees. */
export function sightsOfNightmares({ level }: DreamState, feet: Point): Box[] {
  // One that begins an attack at the edge of its reach may have taken a step in the same tick.
  const reach = inset(reachAround(feet), -2);
  const near = level.nightmares.filter((nightmare) => distance(nightmare, feet) < OUT_OF_MIND);
  return near.map((nightmare) => {
    const box = nightmareBox(nightmare);
    const { left, top, right, bottom } = box;
    const beyond = Math.max(
      reach.left - left,
      right - reach.right,
      reach.top - top,
      bottom - reach.bottom,
      0,
    );
    // It attacks only in its own section, so it lets go sooner of one who has run out of that.
    const home = nth(level.room.sections, nightmare.section);
    return inset(box, 2 * beyond + 5 * Math.max(feet.x - home.right, 0));
  });
}

/** Every hook, bell and hoop, and every tile of a gate that hooks move. */
const puzzlePiecesIn = cached(({ markers, tiles, columns }: Room): Point[] => [
  ...markers.filter(({ kind }) => kind === 'hook' || kind === 'bell' || kind === 'hoop'),
  ...times(tiles.length, (index) => index)
    .filter((index) => tiles[index] === 'sunGate' || tiles[index] === 'moonGate')
    .map((index) => ({ x: ((index % columns) + 0.5) * TILE, y: (Math.floor(index / columns) + 0.5) * TILE })),
]);

/** Where the floor will send him: a mattress throws him up, and a biscuit lets him down. */
function sightsUnderfoot(room: Room, feet: Point, isDropping: boolean): Box[] {
  const floor = floorBelow(room, feet);
  if (!floor) return [];
  const tile = tileUnder(room, floor);
  if (tile === 'mattress') return [boxOn(floor, 0, BOUNCE_HEIGHT)];
  if (isDropping) return [boxAround(floor, TILE)];
  const isCrumbling = tile === 'biscuit' && floor.y === feet.y;
  return isCrumbling ? [boxOn({ x: feet.x, y: feet.y + DROP_DEPTH }, 0, DROP_DEPTH)] : [];
}

/** In a room that turns, the ceiling is the next floor. */
function sightsOverhead(room: Room, feet: Point): Box[] {
  return canTurn(room) ? [boxOn(feet, 0, CEILING_HEIGHT)] : [];
}

function sightsOfBears({ level }: DreamState, feet: Point, isWanted: (bear: Bear) => boolean): Box[] {
  return level.woods.bears
    .filter((bear) => isWanted(bear) && distance(bear, feet) < 9 * TILE)
    .map((bear) => inset(headBox(bear), -BEAR_MARGIN, -TILE));
}

function sightsOfWolfDoor(room: Room, feet: Point, heading: number): Box[] {
  const door = padlockedDoorIn(room);
  const isAhead =
    door && heading > 0 && door.x > feet.x && door.x < feet.x + WOLF_DOOR_RANGE && door.y < feet.y;
  return isAhead ? [boxOn(floorOf(door), WOLF_DOOR.width, WOLF_DOOR.height)] : [];
}

/** What is worth seeing from where he last stood, the most important last. */
export function sightsFrom(
  state: DreamState,
  { firefly: guide }: Player,
  feet: Point,
  heading: number,
  isDropping: boolean,
): Box[] {
  const { room, boss } = state.level;
  const firefly = guide ? [boxOn({ x: guide.x, y: guide.y + TILE }, FIREFLY.width, FIREFLY.height)] : [];
  if (boss)
    return [boxOn({ x: boss.x, y: room.sections[0].checkpoint.y + TILE / 4 }, LUNAFUR.width, LUNAFUR.height)];

  const isOverhead = ({ x, y }: Point) =>
    Math.abs(x - feet.x) < 18 * TILE && y < feet.y && y > feet.y - 7 * TILE;
  // Only a door's height counts, or it would hold the view back as he walks past.
  const doors = markersAround(room, feet)
    .filter(isDoor)
    .filter(isOverhead)
    .map((door) =>
      boxOn({ x: feet.x, y: floorOf(door).y }, 0, door.needsKeys ? WOLF_DOOR.height : DOOR_HEIGHT),
    );
  const pieces = puzzlePiecesIn(room)
    .filter(isOverhead)
    // A puzzle that is behind the lit lamp is done with.
    .filter((piece) => sectionAt(state.level, piece) >= state.level.checkpoint)
    .map((piece) => boxAround(piece, TILE, 2 * TILE));
  const landings = landingsAhead(room, feet, heading).map((landing) => boxAround(landing, 4 * TILE, TILE));
  return [
    ...sightsOverhead(room, feet),
    ...sightsOfBears(state, feet, isGivingChase),
    ...landings,
    ...doors,
    ...sightsOfWolfDoor(room, feet, heading),
    ...pieces,
    ...sightsOfBears(state, feet, isSeated),
    ...sightsUnderfoot(room, feet, isDropping),
    ...firefly,
  ];
}
