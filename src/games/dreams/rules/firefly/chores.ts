import { distance } from '../../../../sim/box.ts';
import type { Point } from '../../../../sim/game.ts';
import { leastBy } from '../../../../sim/lists.ts';
import type { DreamEvent } from '../events.ts';
import { strike } from '../nightmares/nightmares.ts';
import { hangCloud, isHooked, popCloud } from '../player/clouds.ts';
import { isSolid } from '../player/collision.ts';
import { hooksIn } from '../room/mechanisms.ts';
import { sectionIn, tileAt, type Tile } from '../room/room.ts';
import { breakBlock, isToyBlock } from '../room/toy-blocks.ts';
import type { Chore, DreamState, Level, Player } from '../state.ts';
import { sectionOf } from '../together/partners.ts';
import { TILE } from '../tuning.ts';

/** A toy block or a moon gate is seen to only from this many steps away. */
const NEAR_STEPS = 5;

interface Bar {
  tile: Tile;
  at: Point;
}

/** Whatever is solid just now where he would be at a step of the way. */
export function barAt(level: Level, feet: Point): Bar | undefined {
  const column = Math.floor(feet.x / TILE);
  const row = [1, 2].map((up) => feet.y / TILE - up).find((each) => isSolid(level, column, each));
  if (row === undefined) return undefined;
  return { tile: tileAt(level.room, column, row), at: { x: feet.x, y: (row + 0.5) * TILE } };
}

/** What has to be done before he can get past the first shut gate of his section, or have its key. */
export function gateChore({ level }: DreamState, player: Player, steps: Point[], goal: Point): Chore | null {
  const here = sectionOf(level, player);
  const hooks = hooksIn(level.room)[here] ?? [];
  for (const [index, step] of steps.entries()) {
    if (sectionOf(level, step) !== here) return null;
    const tile = barAt(level, step)?.tile;
    if (tile === 'fightGate') return nightmareChore(level, here);
    if (tile !== 'sunGate' && tile !== 'moonGate') continue;
    if (tile === 'moonGate') return index < NEAR_STEPS ? choreAt('unhook', hooks[0]) : null;
    // The last in the text is the lowest.
    return choreAt(
      'hook',
      hooks.findLast((hook) => !isHooked(level, hook)),
    );
  }
  const isKey = level.room.markers.some(
    ({ kind, section, x }) => kind === 'key' && section === here && x === goal.x,
  );
  return isKey ? nightmareChore(level, here) : null;
}

export function blockChore(level: Level, steps: Point[]): Chore | null {
  const bars = steps.slice(0, NEAR_STEPS).map((step) => barAt(level, step));
  return choreAt('block', bars.find((bar) => bar?.tile === 'toyBlock')?.at);
}

function choreAt(kind: Chore['kind'], at: Point | undefined): Chore | null {
  return at ? { kind, at } : null;
}

/** They are met in order from the lamp. */
function nightmareChore({ nightmares, room }: Level, section: number): Chore | null {
  const { checkpoint } = sectionIn(room, section);
  const here = nightmares.filter((nightmare) => nightmare.section === section);
  const first = leastBy(here, ({ home }) => distance(home, checkpoint));
  return choreAt('nightmare', first);
}

/** Does it for him, unless he has just done it himself. */
export function doChore(state: DreamState, player: Player, { kind, at }: Chore, events: DreamEvent[]): void {
  const { level } = state;
  const isThere = ({ x, y }: Point) => x === at.x && y === at.y;
  if (kind === 'nightmare') {
    const nightmare = level.nightmares.find(isThere);
    if (nightmare) strike(state, nightmare, player, nightmare.health, events);
  } else if (kind === 'block') {
    const [column, row] = [Math.floor(at.x / TILE), Math.floor(at.y / TILE)];
    if (isToyBlock(level, column, row)) breakBlock(level, column, row, events);
  } else if (kind === 'unhook') {
    const cloud = level.clouds.find(isThere);
    if (cloud) popCloud(level, cloud, events);
  } else if (!isHooked(level, at)) hangCloud(level, at, events);
}
