import { MASK_SIZE } from '../../src/games/dreams/rules/boss/boss.ts';
import { shotBox } from '../../src/games/dreams/rules/nightmares/shots.ts';
import { isSolid, someTile } from '../../src/games/dreams/rules/player/collision.ts';
import { move as fall } from '../../src/games/dreams/rules/player/movement.ts';
import { pillowBox } from '../../src/games/dreams/rules/player/pillow.ts';
import { tileAt } from '../../src/games/dreams/rules/room/room.ts';
import { step } from '../../src/games/dreams/rules/step.ts';
import { boxAround, overlaps } from '../../src/sim/box.ts';
import { NO_INPUT } from '../../src/sim/game.ts';
import { canHit } from './fighting.js';

/** 80 ms, in ticks. */
export const SLOP = 5;
const LONGEST_MOVE = 100;
const MISHAPS = new Set(['hurt', 'fell']);

/** A copy to try things on. Rooms never change, so they are shared. */
export function copyOf(state) {
  const { level, progress } = state;
  const each = (list) => list.map((item) => ({ ...item }));
  return {
    ...state,
    random: { ...state.random },
    players: state.players.map((player) => ({
      ...player,
      taken: { ...player.taken },
      bubble: player.bubble && { ...player.bubble },
      calling: player.calling && { ...player.calling },
      firefly: player.firefly && {
        ...player.firefly,
        helping: player.firefly.helping && { ...player.firefly.helping },
      },
    })),
    passage: state.passage && { ...state.passage },
    progress: {
      ...progress,
      keys: [...progress.keys],
      stars: [...progress.stars],
    },
    level: {
      ...level,
      clouds: each(level.clouds),
      nightmares: each(level.nightmares),
      shots: each(level.shots),
      gates: each(level.gates),
      biscuits: { ...level.biscuits },
      broken: [...level.broken],
      loose: { ...level.loose },
      clockwork: { ...level.clockwork },
      woods: { ...level.woods, moths: [...level.woods.moths], bears: each(level.woods.bears) },
      fair: {
        ...level.fair,
        bells: each(level.fair.bells),
        balls: each(level.fair.balls),
        seeSaws: level.fair.seeSaws.map((seeSaw) => ({
          ...seeSaw,
          stamp: seeSaw.stamp && { ...seeSaw.stamp },
        })),
      },
      boss: level.boss && { ...level.boss, paws: each(level.boss.paws), warnings: [...level.boss.warnings] },
    },
  };
}

/**
 * What a player can try next. A move holds a direction until `steer` ticks after take-off, jumps after a
 * short `runUp` or at the edge, holds Space for `hold` ticks, and may press it again at `summon`.
 */
export function movesFrom({ players: [player] }) {
  const summons = player.cloudsLeft > 0 ? [undefined, 21, 31] : [undefined];
  const falls = player.footing ? [undefined] : [undefined, 8, 22, 30];
  const moves = [
    { direction: 0, steer: 15 },
    { direction: 0, steer: 40 },
  ];
  for (const summon of player.footing ? summons : falls) {
    moves.push({ direction: 0, steer: 1, summon, ...(player.footing && { runUp: SLOP, hold: 40 }) });
  }
  for (const direction of [-1, 1]) {
    for (const summon of falls) for (const steer of [5, 14, 30, 60]) moves.push({ direction, steer, summon });
    if (!player.footing) continue;
    if (player.cloudsLeft > 0) moves.push({ direction, runUp: 'edge', steer: 22, summon: 16 });
    moves.push({ direction, runUp: 'edge', steer: 26 }, { direction, runUp: 'edge', steer: 8 });
    for (const runUp of [SLOP, 'edge']) {
      moves.push({ direction, runUp, hold: 8, steer: 30 });
      for (const summon of summons) {
        for (const steer of summon ? [8, summon] : [14, 28, 70])
          moves.push({ direction, runUp, hold: 40, steer, summon });
      }
    }
  }
  return moves;
}

/** Ticks of running until the ground ends, as a player judges it by eye. */
function ticksToEdge({ level, players: [player] }, direction) {
  const ghost = { ...player };
  let ticks = 0;
  for (; ticks < 30 && ghost.footing; ticks++) fall(level, ghost, { direction, isJumpHeld: false });
  return Math.max(ticks - 1, SLOP);
}

export function hasTarget({ level, players: [player] }) {
  const pillow = pillowBox(player);
  return (
    level.nightmares.some((nightmare) => canHit(player, nightmare)) ||
    level.shots.some((shot) => !shot.isBatted && overlaps(pillow, shotBox(shot))) ||
    (level.boss?.mask === 'open' && overlaps(pillow, boxAround(level.boss, MASK_SIZE))) ||
    someTile(
      pillow,
      (column, row) => tileAt(level.room, column, row) === 'toyBlock' && isSolid(level, column, row),
    )
  );
}

/** What each seat presses. A `partner` is a bot whose input follows from the state alone, so that plans can allow for it. */
export const inputsWith = (state, input, partner) => (partner ? [input, partner(state)] : [input]);

/**
 * Plays a move on `state`, swinging at whatever comes in reach. `late` shifts the jump and the summon by
 * that many ticks. Returns the input of each tick, or null if he was hurt or fell.
 */
export function perform(state, move, late = [0, 0], partner) {
  const { direction, steer, hold, summon } = move;
  const takeOff = move.runUp === 'edge' ? ticksToEdge(state, direction) : (move.runUp ?? 0);
  const jumpAt = hold ? takeOff + late[0] : -1;
  const summonAt = summon ? takeOff + summon + late[1] : -1;
  const busyUntil = hold || summon ? Math.max(jumpAt, summonAt) : takeOff + steer - 1;
  const wantsSwing = move.pillow?.(late[0]) ?? hasTarget;
  const inputs = [];

  for (let tick = 0; tick < LONGEST_MOVE; tick++) {
    const isHolding = hold && tick >= jumpAt && tick < jumpAt + hold && (!summon || tick < summonAt - 1);
    const pressed = tick === jumpAt || tick === summonAt ? ['jump'] : [];
    if (state.players[0].swing === 0 && wantsSwing(state)) pressed.push('swing');
    const held = [...new Set([...pressed, ...(isHolding ? ['jump'] : [])])];
    if (direction !== 0 && tick < takeOff + steer) held.push(direction < 0 ? 'left' : 'right');

    const input = { ...NO_INPUT, held, pressed };
    inputs.push(input);
    const events = step(state, inputsWith(state, input, partner));
    const own = events.filter(({ seat }) => seat === 0);
    if (own.some(({ type }) => MISHAPS.has(type))) return null;
    if (state.level.clockwork.turning > 0) return [...inputs, ...waitOutTurn(state, partner)];
    const hasArrived = own.some(({ type }) => type === 'sprang' || (type === 'landed' && tick > jumpAt));
    if (
      state.passage ||
      state.isOver ||
      hasArrived ||
      (tick >= busyUntil && state.players[0].footing && !state.freeze)
    )
      break;
  }
  return inputs;
}

/** A move ends as the room turns over, as a player then looks about and chooses afresh. */
function waitOutTurn(state, partner) {
  const inputs = [];
  while (state.level.clockwork.turning > 0) {
    inputs.push(NO_INPUT);
    step(state, inputsWith(state, NO_INPUT, partner));
  }
  return inputs;
}
