import { boxAround, boxOn, type Box } from '../../../../sim/box.ts';
import type { Point } from '../../../../sim/game.ts';
import { clamp } from '../../../../sim/math.ts';
import { between } from '../../../../sim/random.ts';
import { happened, type DreamEvent } from '../events.ts';
import { createNightmare } from '../nightmares/nightmares.ts';
import { fireAt } from '../nightmares/shots.ts';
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
}

export type Attack = readonly Beat[];
/** The left paw or the right. */
type Side = 0 | 1;

const MOST_TERRORS = 2;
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

export function restPaws(boss: Boss): void {
  boss.warnings = [];
  boss.draught = null;
  for (const [side, paw] of boss.paws.entries()) {
    paw.pose = 'resting';
    paw.goal = { x: boss.x + (side * 2 - 1) * 6 * TILE, y: boss.y + 2.5 * TILE };
  }
}

const rest = (seconds: number): Beat => ({ seconds, begin: ({ boss }) => restPaws(boss) });
const floorY = ({ arena }: Fight) => arena.bottom - PAW.height / 2;
const inside = ({ arena }: Fight, x: number) =>
  clamp(x, arena.left + PAW.width / 2, arena.right - PAW.width / 2);

/** A paw follows him, stops, and comes down. With `ripples`, the floor throws a shot each way. */
export function slam(side: Side, { ripples = false } = {}): Attack {
  const above = (fight: Fight) => ({
    x: inside(fight, fight.quarry.x),
    y: fight.arena.bottom - 6.5 * TILE,
  });
  return [
    {
      seconds: 1.1,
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
    {
      seconds: 0.7,
      begin({ boss, arena, state, events }) {
        const paw = boss.paws[side];
        paw.pose = 'resting';
        boss.warnings = [];
        happened(events, 'pawStruck', { x: paw.x, y: arena.bottom });
        const from = { x: paw.x, y: arena.bottom - 16 };
        if (ripples)
          for (const x of [arena.left, arena.right])
            fireAt(state.level, from, { x, y: from.y }, null, events);
      },
    },
    rest(0.5),
  ];
}

/** A paw brushes the whole floor. A cloud is the place to be, and the draught makes any two presses enough. */
export function sweep(side: Side): Attack {
  const end = (fight: Fight, which: number) => ({
    x: inside(fight, which ? Infinity : -Infinity),
    y: floorY(fight),
  });
  return [
    {
      seconds: 1.9,
      begin(fight) {
        warn(fight, fight.boss.paws[side], end(fight, side));
        fight.boss.warnings = [{ attack: 'sweep', ...fight.arena, top: fight.arena.bottom - PAW.height }];
        fight.boss.draught = { ...fight.arena, top: fight.arena.bottom - DRAUGHT_HEIGHT };
      },
    },
    { seconds: 1.3, begin: (fight) => strike(fight.boss.paws[side], end(fight, 1 - side)) },
    rest(1.1),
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
    { seconds: 0.2, begin: ({ boss, events }) => happened(events, 'pawStruck', middleOf(boss)) },
    rest(1.3),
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
        const { arena, boss, state } = fight;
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
        const x = player.x + (player.x < fight.boss.x ? 5 : -5) * TILE;
        warn(fight, fight.boss.paws[side], { x, y: floorY(fight) - TILE });
        fight.boss.warnings = [
          { attack: 'conjure', ...boxOn({ x, y: fight.arena.bottom }, 1.5 * TILE, TILE) },
        ];
      },
    },
    {
      seconds: 2.6,
      begin({ state: { level }, boss, arena, events }) {
        const home = { x: boss.paws[side].goal.x, y: arena.bottom };
        if (level.nightmares.length < MOST_TERRORS)
          level.nightmares.push(createNightmare(level, 'terror', home, level.checkpoint));
        happened(events, 'pawStruck', home);
        restPaws(boss);
      },
    },
  ];
}
