import { boxAround, distance, overlaps, type Box } from '../../../../sim/box.ts';
import { TICK_SECONDS, toTicks, type Point } from '../../../../sim/game.ts';
import { lerp } from '../../../../sim/math.ts';
import { happened, type DreamEvent } from '../events.ts';
import { cloudBox, popCloud } from '../player/clouds.ts';
import { caughtBy, hurt } from '../player/health.ts';
import type { Boss, DreamState, Paw, Player } from '../state.ts';
import { leadersOf } from '../together/partners.ts';
import { HEARTS, TILE } from '../tuning.ts';
import {
  clap,
  conjure,
  PAW,
  restPaws,
  slam,
  starfall,
  sweep,
  volley,
  type Attack,
  type Fight,
} from './attacks.ts';

const RIPPLES = { ripples: true };

/** One pattern for each phase. The mask opens when it has played out. */
const PATTERNS: readonly (readonly Attack[])[] = [
  [slam(0), slam(1), sweep(0), slam(1), slam(0), sweep(1), slam(0), sweep(0), sweep(1)],
  [
    volley(0),
    clap(),
    conjure(1),
    slam(0, RIPPLES),
    volley(1),
    clap(),
    slam(1, RIPPLES),
    sweep(0),
    clap(),
    volley(0),
  ],
  [
    starfall(),
    starfall(),
    sweep(1),
    conjure(0),
    clap(),
    starfall(),
    slam(0, RIPPLES),
    slam(1, RIPPLES),
    sweep(0),
    sweep(1),
    starfall(),
    clap(),
  ],
];

export const CRACKS_TO_WIN = PATTERNS.length;
export const MASK_SIZE = 3.2 * TILE;
/** How long the mask stays in each state but `guarded`, which lasts as long as the pattern. */
export const MASK_SECONDS = { waking: 3, open: 10, reeling: 2.5, broken: 4 };
/** So long that its ring is not seen to run. */
const PATIENT_SECONDS = 3600;
/** A missed chance costs only this many attacks, not the whole pattern. */
const ENCORE = 3;
const PAW_SPEED = { striking: 700, easing: 6 };

export function createBoss({ x, y }: Point, cracks: number): Boss {
  // A reload between the last hit and the ending still gets the ending.
  const mask = cracks < CRACKS_TO_WIN ? 'waking' : 'broken';
  const paw = (): Paw => ({ x, y: y + 4 * TILE, pose: 'resting', goal: { x, y } });
  const boss: Boss = {
    x,
    y,
    mask,
    attack: 0,
    beat: 0,
    turn: 0,
    ticks: 0,
    paws: [paw(), paw()],
    warnings: [],
    draught: null,
  };
  restPaws(boss);
  return boss;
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
  const pattern = PATTERNS[state.progress.cracks] ?? [];

  if (boss.mask === 'waking' && boss.ticks === 0) happened(events, 'bossRoared', boss);
  if (boss.mask === 'guarded') playPattern(fight, pattern);
  else if (++boss.ticks >= toTicks(secondsOf(state, boss.mask)) && boss.mask !== 'broken') {
    boss.attack = boss.mask === 'open' ? pattern.length - ENCORE : 0;
    setMask(boss, boss.mask === 'reeling' ? 'waking' : 'guarded');
  }
  for (const paw of boss.paws) flyPaw(fight, paw);
}

/** How much of her shield is left, from 1 as a pattern begins to 0 as the mask opens. */
export function shieldOf({ attack }: Boss, cracks: number): number {
  return Math.max(1 - attack / (PATTERNS[cracks]?.length ?? 1), 0);
}

export function isBeaten({ mask, ticks }: Boss): boolean {
  return mask === 'broken' && ticks >= toTicks(MASK_SECONDS.broken);
}

function playPattern(fight: Fight, pattern: readonly Attack[]): void {
  const { boss, events } = fight;
  const beat = pattern[boss.attack]?.[boss.beat];
  if (!beat) {
    setMask(boss, 'open');
    happened(events, 'maskOpened', boss);
    return;
  }
  if (boss.ticks === 0) beat.begin?.(fight);
  beat.during?.(fight);
  if (++boss.ticks < toTicks(beat.seconds)) return;
  boss.ticks = 0;
  boss.beat = (boss.beat + 1) % (pattern[boss.attack]?.length ?? 1);
  if (boss.beat > 0) return;
  boss.attack += fight.state.players[0].care.attackStride;
  boss.turn += 1;
}

function flyPaw({ state, events }: Fight, paw: Paw): void {
  const isStriking = paw.pose === 'striking';
  const share = isStriking
    ? Math.min((PAW_SPEED.striking * TICK_SECONDS) / distance(paw, paw.goal), 1)
    : PAW_SPEED.easing * TICK_SECONDS;
  paw.x = lerp(paw.x, paw.goal.x, share);
  paw.y = lerp(paw.y, paw.goal.y, share);
  if (!isStriking) return;

  // A little smaller than it looks, and than its warning.
  const box = boxAround(paw, PAW.width - 14, PAW.height - 14);
  for (const player of caughtBy(state, box)) hurt(state, player, paw, events);
  for (const cloud of state.level.clouds)
    if (overlaps(box, cloudBox(cloud))) popCloud(state.level, cloud, events);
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
  if (!reachesMask(boss, pillow) || boss.mask === 'reeling' || boss.mask === 'broken') return false;
  if (boss.mask !== 'open') {
    happened(events, 'maskClanged', boss, seat);
    return true;
  }

  // Each crack is a checkpoint: fresh hearts, and a clear floor.
  progress.cracks += 1;
  for (const player of players) player.hearts = HEARTS;
  level.tries = 0;
  for (const nightmare of level.nightmares.splice(0)) happened(events, 'nightmareBeaten', nightmare);
  level.shots = [];
  state.freeze = toTicks(0.25);
  const isLast = progress.cracks === CRACKS_TO_WIN;
  setMask(boss, isLast ? 'broken' : 'reeling');
  happened(events, isLast ? 'maskBroke' : 'maskCracked', boss, seat);
  return true;
}
