import { boxAround, boxOn, type Box } from '../../../../sim/box.ts';
import { toTicks, type Point } from '../../../../sim/game.ts';
import { clamp } from '../../../../sim/math.ts';
import { between } from '../../../../sim/random.ts';
import { happened, type DreamEvent } from '../events.ts';
import { createNightmare } from '../nightmares/nightmares.ts';
import { fireAt } from '../nightmares/shots.ts';
import { bodyBox, isBlocked } from '../player/collision.ts';
import type { Boss, DreamState, Paw, Player } from '../state.ts';
import { BODY, CLOUD, TILE } from '../tuning.ts';

export const PAW = { width: 110, height: 84 };

export interface Fight {
  state: DreamState;
  boss: Boss;
  /** The player that this attack is for. */
  quarry: Player;
  /** The inside of the lair. */
  arena: Box;
  events: DreamEvent[];
}

/** One part of an attack: `begin` runs on its first tick and `during` on all of them. */
interface Beat {
  seconds: number;
  begin?: (fight: Fight) => void;
  during?: (fight: Fight) => void;
  /** Holds it past its seconds. */
  goesOn?: (fight: Fight) => boolean;
}

export type Attack = readonly [Beat, ...Beat[]];
/** The left paw or the right. */
type Side = 0 | 1;

const MOST_TERRORS = 2;
/** In a wider lair, a sweep or a starfall covers this much of it, around him. */
const WIDEST = 23 * TILE;
/** A cloud that has floated this high is clear of a paw on the floor. */
const DRAUGHT_HEIGHT = PAW.height + CLOUD.height + 6;

function warn({ events }: Fight, paw: Paw, goal: Point): void {
  paw.pose = 'warning';
  paw.goal = goal;
  happened(events, 'pawWarned', paw);
}

function strike(paw: Paw, goal: Point): void {
  paw.pose = 'striking';
  paw.goal = goal;
}

export function restingPlace(mask: Point, side: number): Point {
  return { x: mask.x + (side * 2 - 1) * 6 * TILE, y: mask.y + 2.5 * TILE };
}

export function restPaws(boss: Boss): void {
  boss.warnings = [];
  boss.draught = null;
  for (const [side, paw] of boss.paws.entries()) {
    paw.pose = 'resting';
    paw.goal = restingPlace(boss, side);
  }
}

const rest = (seconds: number): Beat => ({ seconds, begin: ({ boss }) => restPaws(boss) });
const floorY = ({ arena }: Fight) => arena.bottom - PAW.height / 2;
const inside = ({ arena }: Fight, x: number) =>
  clamp(x, arena.left + PAW.width / 2, arena.right - PAW.width / 2);

function stretchOf({ arena, quarry }: Fight): Box {
  const left = Math.max(Math.min(quarry.x - WIDEST / 2, arena.right - WIDEST), arena.left);
  return { ...arena, left, right: Math.min(left + WIDEST, arena.right) };
}

/** A landed paw waits for the slowest who is playing. */
export function landedTicks({ players }: DreamState): number {
  return toTicks(Math.max(...players.map(({ care }) => care.pawSeconds)));
}

/** Whichever paws have struck flop to the floor, harmless, until they are batted or she takes them back. */
function landing(placeOf: (fight: Fight, paw: Paw) => number, also?: (fight: Fight) => void): Beat {
  return {
    seconds: 0,
    begin(fight) {
      const { boss, events } = fight;
      const struck = boss.paws.filter(({ pose }) => pose === 'striking');
      for (const paw of struck) {
        paw.pose = 'landed';
        paw.goal = { x: inside(fight, placeOf(fight, paw)), y: floorY(fight) };
        happened(events, 'pawStruck', { x: paw.x, y: paw.y + PAW.height / 2 });
      }
      happened(events, 'pawLanded', struck[0] ?? boss);
      boss.warnings = [];
      boss.draught = null;
      also?.(fight);
    },
    goesOn: ({ boss, state }) =>
      boss.paws.some(
        ({ pose }) => pose === 'batted' || (pose === 'landed' && boss.ticks < landedTicks(state)),
      ),
  };
}

/** A paw follows him, stops, and comes down. With `ripples`, the floor throws a shot each way. */
export function slam(side: Side, { ripples = false } = {}): Attack {
  const above = (fight: Fight) => ({
    x: inside(fight, fight.quarry.x),
    y: fight.arena.bottom - 6.5 * TILE,
  });
  return [
    {
      seconds: 0.9,
      begin: (fight) => warn(fight, fight.boss.paws[side], above(fight)),
      during: (fight) => (fight.boss.paws[side].goal = above(fight)),
    },
    {
      seconds: 0.9,
      begin({ boss, arena }) {
        const { x, y } = boss.paws[side].goal;
        boss.warnings = [{ attack: 'slam', ...boxOn({ x, y: arena.bottom }, PAW.width, arena.bottom - y) }];
      },
    },
    {
      seconds: 0.4,
      begin: (fight) => strike(fight.boss.paws[side], { x: fight.boss.paws[side].goal.x, y: floorY(fight) }),
    },
    landing(
      (_, paw) => paw.x,
      ({ boss, arena, state, events }) => {
        const from = { x: boss.paws[side].x, y: arena.bottom - 16 };
        for (const way of ripples ? [-1, 1] : [])
          fireAt(state.level, from, { x: from.x + way * WIDEST, y: from.y }, null, events);
      },
    ),
    rest(0.3),
  ];
}

/** A paw brushes the whole floor. A cloud is the place to be, and the draught makes any two presses enough. */
export function sweep(side: Side): Attack {
  const end = (fight: Fight, { left, right }: Box, which: number) => ({
    x: which ? right - PAW.width / 2 : left + PAW.width / 2,
    y: floorY(fight),
  });
  return [
    {
      seconds: 1.9,
      begin(fight) {
        const floor = stretchOf(fight);
        warn(fight, fight.boss.paws[side], end(fight, floor, side));
        fight.boss.warnings = [{ attack: 'sweep', ...floor, top: floor.bottom - PAW.height }];
        fight.boss.draught = { ...floor, top: floor.bottom - DRAUGHT_HEIGHT };
      },
    },
    {
      seconds: 1.3,
      begin: (fight) =>
        strike(fight.boss.paws[side], end(fight, fight.boss.draught ?? fight.arena, 1 - side)),
    },
    // It bounces back off the wall, to where he can get at it.
    landing(({ quarry }, paw) => clamp(paw.x, quarry.x - 4 * TILE, quarry.x + 4 * TILE)),
    rest(0.4),
  ];
}

/** Both paws close in at the height where he is. */
export function clap(): Attack {
  const SPAN = 5 * TILE;
  const middleOf = ({ paws }: Boss) => ({ x: (paws[0].goal.x + paws[1].goal.x) / 2, y: paws[0].goal.y });
  return [
    {
      seconds: 1.7,
      begin(fight) {
        const { quarry: player } = fight;
        const middle = { x: player.x, y: Math.min(player.y - BODY.height / 2, floorY(fight)) };
        for (const [side, paw] of fight.boss.paws.entries())
          warn(fight, paw, { ...middle, x: middle.x + (side * 2 - 1) * SPAN });
        fight.boss.warnings = [{ attack: 'clap', ...boxAround(middle, 2 * SPAN + PAW.width, PAW.height) }];
      },
    },
    {
      seconds: 0.35,
      begin({ boss }) {
        const { x, y } = middleOf(boss);
        for (const [side, paw] of boss.paws.entries())
          strike(paw, { x: x + ((side * 2 - 1) * PAW.width) / 2, y });
      },
    },
    landing(({ boss }, paw) => paw.x + (paw === boss.paws[0] ? -2 : 2) * TILE),
    rest(0.6),
  ];
}

/** A paw winds up and throws three shots, which the pillow can bat away. */
export function volley(side: Side): Attack {
  const toss: Beat = {
    seconds: 0.9,
    begin: ({ state: { level }, quarry: player, boss, events }) =>
      fireAt(level, boss.paws[side], { x: player.x, y: player.y - BODY.height / 2 }, null, events),
  };
  return [
    {
      seconds: 1.3,
      begin(fight) {
        // Near enough to him to be seen on a narrow screen.
        const x = inside(fight, fight.quarry.x + (side * 2 - 1) * 4 * TILE);
        warn(fight, fight.boss.paws[side], { x, y: fight.arena.bottom - 6 * TILE });
      },
    },
    toss,
    toss,
    toss,
    rest(1),
  ];
}

/** Shots fall down marked lanes, with room to stand between them. */
export function starfall(): Attack {
  const LANE = 3.5 * TILE;
  return [
    {
      seconds: 1.3,
      begin(fight) {
        const { boss, state } = fight;
        const arena = stretchOf(fight);
        for (const paw of boss.paws) warn(fight, paw, { x: paw.goal.x, y: boss.y - TILE });
        for (
          let x = arena.left + between(state.random, TILE / 2, LANE);
          x < arena.right - TILE / 2;
          x += LANE
        ) {
          boss.warnings.push({
            attack: 'starfall',
            left: x - TILE / 2,
            right: x + TILE / 2,
            top: boss.y,
            bottom: arena.bottom,
          });
        }
      },
    },
    {
      seconds: 1.8,
      begin({ boss, state, events }) {
        for (const { left, top, bottom } of boss.warnings) {
          fireAt(
            state.level,
            { x: left + TILE / 2, y: top },
            { x: left + TILE / 2, y: bottom },
            null,
            events,
          );
        }
      },
    },
    rest(0.4),
  ];
}

/** A paw sets a terror down, across the lair from him. */
export function conjure(side: Side): Attack {
  return [
    {
      seconds: 1.4,
      begin(fight) {
        const { quarry: player } = fight;
        const x = inside(fight, player.x + (player.x < fight.boss.x ? 5 : -5) * TILE);
        warn(fight, fight.boss.paws[side], { x, y: floorY(fight) - TILE });
        fight.boss.warnings = [
          { attack: 'conjure', ...boxOn({ x, y: fight.arena.bottom }, 1.5 * TILE, TILE) },
        ];
      },
    },
    {
      seconds: 2,
      begin({ state: { level }, boss, arena, events }) {
        const home = { x: boss.paws[side].goal.x, y: arena.bottom };
        // A made lair may have a wall or a pit there.
        const hasFooting =
          !isBlocked(level, bodyBox(home)) && isBlocked(level, bodyBox({ ...home, y: home.y + 2 }));
        if (hasFooting && level.nightmares.length < MOST_TERRORS)
          level.nightmares.push(createNightmare(level, 'terror', home, level.checkpoint));
        happened(events, 'pawStruck', home);
        restPaws(boss);
      },
    },
  ];
}
