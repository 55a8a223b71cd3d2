import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { toTicks, type Point } from '../../../../sim/game.ts';
import { clamp } from '../../../../sim/math.ts';
import { THINGS } from '../../art/things/index.ts';
import { needsMorePlayers, needsMoreStars } from '../../rules/room/padlocks.ts';
import { hasKey } from '../../rules/room/progress.ts';
import { floorOf, HUB, type Door, type Look, type Marker } from '../../rules/room/room.ts';
import type { Player } from '../../rules/state.ts';
import { DOOR_SECONDS, TILE, TOGETHER } from '../../rules/tuning.ts';
import type { Moment } from '../moment.ts';
import { drawDoorNews } from './door-news.ts';
import { drawLairDoor } from './lair-door.ts';
import { boing, sway } from './motion.ts';
import { drawStarLock } from './star-door.ts';

/** A door has the look of the room behind it. The crystals' door is the one that takes padlocks. */
const DOORS: Record<Exclude<Look, 'crystals'>, string> = {
  sea: THINGS.doorSea,
  biscuits: THINGS.doorBiscuits,
  toys: THINGS.doorToys,
  castles: THINGS.doorCastles,
  playground: THINGS.doorPlayground,
  woods: THINGS.doorWoods,
  clocks: THINGS.doorClocks,
};
/** A trial has no hub behind its door. */
const WAY_OUT = { look: 'castles' } as const;
/** A door's picture goes on this far below its foot, to leave room for the outline. */
const SILL = 2;
/** A door's lettering grows to be legible on a small screen. */
const NAME = { size: 19, largest: 30, leastPixels: 12 };

export function drawDoor(painter: Painter, moment: Moment, door: Door): void {
  const to = door.leadsTo;
  const { progress, rooms } = moment.state;
  const { look } = rooms[to] ?? WAY_OUT;
  const foot = floorOf(door);
  const welcome = needsMoreStars(moment.state, door) ? 0 : welcomeAt(moment, foot);
  if (needsMorePlayers(moment.state, to)) {
    const rattle = boing(moment, moment.since('doorLocked', door)) * 0.06;
    painter.sprite(THINGS.doorPlaygroundShut, foot.x, foot.y + SILL, { pivot: 1, angle: rattle });
    return;
  }
  if (door.needsKeys || look === 'crystals') {
    drawLairDoor(painter, moment, door, welcome);
    return;
  }

  const glow = (to === HUB ? 0.7 + sway(moment, 3) * 0.1 : 0) + welcome;
  painter.sprite(THINGS.halo, foot.x, foot.y - 52, { size: 2, alpha: glow });
  painter.sprite(DOORS[look], foot.x, foot.y + SILL, { pivot: 1 });
  painter.sprite(THINGS.doorLight, foot.x, foot.y + SILL, { pivot: 1, alpha: welcome });
  if (to === HUB) return;
  if (needsMoreStars(moment.state, door)) drawStarLock(painter, moment, door);
  else drawDoorNews(painter, moment, foot, to, letteringSize(moment));
  if (hasKey(progress, to)) drawRibbon(painter, moment, foot);
}

export function drawMakerDoor(painter: Painter, moment: Moment, door: Marker): void {
  const foot = floorOf(door);
  const welcome = welcomeAt(moment, foot);
  painter.sprite(THINGS.halo, foot.x, foot.y - 52, { size: 2, alpha: welcome });
  painter.sprite(THINGS.doorMaker, foot.x, foot.y + SILL, { pivot: 1 });
  painter.sprite(THINGS.doorLight, foot.x, foot.y + SILL, { pivot: 1, alpha: welcome });
}

function welcomeAt({ state }: Moment, foot: Point): number {
  const isHere = (player: Player) =>
    Math.abs(player.x - foot.x) < TILE && Math.abs(player.y - foot.y) < 2 * TILE;
  return Math.max(0, ...state.players.filter(isHere).map(welcomeFor));
}

export function letteringSize({ unitsPerPixel }: Moment): number {
  return clamp(Math.ceil(NAME.leastPixels * unitsPerPixel), NAME.size, NAME.largest);
}

export function doorPicture(look: Look): string {
  return look === 'crystals' ? THINGS.doorCrystals : DOORS[look];
}

function drawRibbon(painter: Painter, moment: Moment, { x, y }: Point): void {
  // To one side, where he does not hide it as he steps out.
  const pose = { scaleX: 1 + boing(moment, moment.since('roomEntered') - 0.4) * 0.5, angle: -0.15 };
  painter.sprite(THINGS.halo, x + 38, y - 56, { size: 0.8 });
  painter.sprite(THINGS.ribbon, x + 38, y - 56, pose);
  painter.sprite(THINGS.key, x + 38, y - 56, { ...pose, size: 0.66 });
}

/** How near he is to going through, from 0 to 1. Waiting for a partner, he is halfway. */
function welcomeFor({ doorway, calling }: Player): number {
  const share = calling
    ? (1 + calling.ticks / toTicks(TOGETHER.callSeconds)) / 2
    : doorway / toTicks(DOOR_SECONDS);
  return clamp(share, 0, 1);
}
