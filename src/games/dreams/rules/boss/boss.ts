import { boxAround, overlaps, type Box } from '../../../../sim/box.ts';
import { toTicks, type Point } from '../../../../sim/game.ts';
import { nth } from '../../../../sim/lists.ts';
import { happened, type DreamEvent } from '../events.ts';
import type { Boss, DreamState, Paw, Player } from '../state.ts';
import { leadersOf } from '../together/partners.ts';
import { HEARTS, TILE } from '../tuning.ts';
import { restingPlace, restPaws, type Fight } from './attacks.ts';
import { CRACKS_TO_WIN, phaseOf } from './manners.ts';
import { flyPaw } from './paws.ts';
import { mendRing, piecesLeft, returnShots, wearRing } from './ring.ts';
import { playScene } from './scenes.ts';

export { CRACKS_TO_WIN };
export const MASK_SIZE = 3.2 * TILE;
/** How long the mask stays in each state but `guarded`, which lasts as long as the ring. */
export const MASK_SECONDS = { entering: 2.5, waking: 2, open: 10, reeling: 2.2, broken: 4 };
/** What follows, once that time is up. */
const NEXT = { entering: 'waking', waking: 'guarded', open: 'guarded', reeling: 'waking' } as const;
/** So long that its ring is not seen to run. */
const PATIENT_SECONDS = 3600;

/** After a faint she is already up, and begins by `waking`. */
export function createBoss({ x, y }: Point, cracks: number, first: 'entering' | 'waking' = 'entering'): Boss {
  const paw = (side: number): Paw => {
    const goal = restingPlace({ x, y }, side);
    return { ...goal, pose: 'resting', goal, battedBy: null };
  };
  return {
    x,
    y,
    // A reload between the last hit and the ending still gets the ending.
    mask: cracks < CRACKS_TO_WIN ? first : 'broken',
    attack: 0,
    beat: 0,
    turn: 0,
    ticks: 0,
    wear: 0,
    paws: [paw(0), paw(1)],
    warnings: [],
    draught: null,
  };
}

function setMask(boss: Boss, mask: Boss['mask']): void {
  Object.assign(boss, { mask, beat: 0, ticks: 0 });
  restPaws(boss);
}

/** How long the mask stays as it is, in this dream. */
export function secondsOf({ players }: DreamState, mask: keyof typeof MASK_SECONDS): number {
  return mask === 'open' && players[0].care.isMaskPatient ? PATIENT_SECONDS : MASK_SECONDS[mask];
}

/** Whom she is after. The players take turns, attack by attack. */
export function quarryOf(state: DreamState, { turn }: Boss): Player {
  const leaders = leadersOf(state);
  return leaders[turn % leaders.length] ?? leaders[0];
}

/** One tick of Lunafur. */
export function moveBoss(state: DreamState, boss: Boss, events: DreamEvent[]): void {
  const { left, right, top, checkpoint } = state.level.room.sections[0];
  const fight = {
    state,
    boss,
    quarry: quarryOf(state, boss),
    events,
    arena: { left: left + TILE, right: right - TILE, top, bottom: checkpoint.y },
  };
  const { mask } = boss;
  if (mask === 'guarded') guard(fight);
  else {
    playScene(fight);
    if (++boss.ticks >= toTicks(secondsOf(state, mask)) && mask !== 'broken') {
      if (mask === 'open') mendRing(state, boss, events);
      setMask(boss, NEXT[mask]);
    }
  }
  for (const paw of boss.paws) flyPaw(fight, paw);
  returnShots(state, boss, events);
}

export function isBeaten({ mask, ticks }: Boss): boolean {
  return mask === 'broken' && ticks >= toTicks(MASK_SECONDS.broken);
}

function guard(fight: Fight): void {
  const { state, boss, events } = fight;
  if (piecesLeft(state) > 0) {
    playPattern(fight);
    wearRing(state, boss, events);
    return;
  }
  boss.attack += 1;
  setMask(boss, 'open');
  for (const shot of state.level.shots.splice(0)) happened(events, 'shotBurst', shot);
  happened(events, 'maskOpened', boss);
}

function playPattern(fight: Fight): void {
  const { state, boss } = fight;
  const attack = nth(phaseOf(state).pattern, boss.attack);
  const beat = nth(attack, boss.beat);
  if (boss.ticks === 0) beat.begin?.(fight);
  beat.during?.(fight);
  if (++boss.ticks < toTicks(beat.seconds) || beat.goesOn?.(fight)) return;
  boss.ticks = 0;
  boss.beat = (boss.beat + 1) % attack.length;
  if (boss.beat > 0) return;
  boss.attack += 1;
  boss.turn += 1;
}

export function reachesMask(boss: Boss, pillow: Box): boolean {
  return overlaps(pillow, boxAround(boss, MASK_SIZE));
}

/** Returns whether the pillow met the mask. */
export function hitMask(
  state: DreamState,
  boss: Boss,
  { seat }: Player,
  pillow: Box,
  events: DreamEvent[],
): boolean {
  const { level, players, progress } = state;
  if (!reachesMask(boss, pillow)) return false;
  if (boss.mask === 'waking' || boss.mask === 'guarded') {
    happened(events, 'maskClanged', boss, seat);
    return true;
  }
  if (boss.mask !== 'open') return false;

  // Each crack is a checkpoint: fresh hearts, and a clear floor.
  progress.cracks += 1;
  progress.pieces = 0;
  for (const player of players) player.hearts = HEARTS;
  level.tries = 0;
  for (const nightmare of level.nightmares.splice(0)) happened(events, 'nightmareBeaten', nightmare);
  level.shots = [];
  state.freeze = toTicks(0.25);
  const isLast = progress.cracks === CRACKS_TO_WIN;
  boss.attack = 0;
  setMask(boss, isLast ? 'broken' : 'reeling');
  happened(events, isLast ? 'maskBroke' : 'maskCracked', boss, seat);
  return true;
}
