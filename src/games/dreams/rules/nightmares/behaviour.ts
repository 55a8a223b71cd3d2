import { encloses, type Box } from '../../../../sim/box.ts';
import { TICK_SECONDS, type Point } from '../../../../sim/game.ts';
import type { DreamEvent } from '../events.ts';
import { isBlocked } from '../player/collision.ts';
import { caughtBy, hurt } from '../player/health.ts';
import type { DreamState, Level, Nightmare, NightmareKind } from '../state.ts';
import { leadersOf, middleOf, sectionOf } from '../together/partners.ts';
import { TILE } from '../tuning.ts';
import { hover } from './drone.ts';
import { graze } from './gobbler.ts';
import { march } from './guard.ts';
import { hasLasted, slide, type Behaviour } from './moves.ts';
import { isDazed, nightmareBox, STUN, switchTo } from './nightmares.ts';
import { prowl } from './terror.ts';
import { creep } from './tiptoe.ts';

/** Lighter than a sheep, so that there is time to bop one in the air. */
const TUMBLE_GRAVITY = 1400;

const BEHAVIOURS: Record<NightmareKind, Behaviour> = {
  terror: prowl,
  bigTerror: prowl,
  drone: hover,
  guard: march,
  gobbler: graze,
  tiptoe: creep,
};

/**
 * A nightmare attacks only from wholly inside this box, about its quarry and about the middle of the players.
 * Every screen has room for it, so none attacks unseen.
 */
export function reachAround({ x, y }: Point): Box {
  return { left: x - 8.5 * TILE, right: x + 8.5 * TILE, top: y - 7 * TILE, bottom: y + 3 * TILE };
}

/** One tick of the nightmares. They attack only in their own section, so a checkpoint next door is safe. */
export function moveNightmares(state: DreamState, events: DreamEvent[]): void {
  const { level } = state;
  const leaders = leadersOf(state);
  const sections = leaders.map((player) => sectionOf(level, player));
  const shared = reachAround(middleOf(state.players));
  for (const nightmare of level.nightmares) {
    if (sections.every((section) => Math.abs(nightmare.section - section) > 1)) continue;
    nightmare.ticks += 1;
    const box = nightmareBox(nightmare);
    const inReach = leaders.filter(
      (player, index) =>
        sections[index] === nightmare.section && encloses(reachAround(player), box) && encloses(shared, box),
    );
    if (isDazed(nightmare)) reel(level, nightmare);
    else BEHAVIOURS[nightmare.kind](state, nightmare, inReach, events);
    if (isDazed(nightmare)) continue;
    for (const player of caughtBy(state, nightmareBox(nightmare))) hurt(state, player, nightmare, events);
  }
}

function reel(level: Level, nightmare: Nightmare): void {
  const isHit = nightmare.mode === 'stunned';
  if (isHit && !hasLasted(nightmare, STUN.slideSeconds))
    slide(level, nightmare, -nightmare.facing * STUN.speed);
  if (nightmare.lift > 0 || nightmare.rise > 0) tumble(level, nightmare);
  else if (hasLasted(nightmare, isHit ? STUN.seconds : STUN.flatSeconds)) switchTo(nightmare, 'resting');
}

function tumble(level: Level, nightmare: Nightmare): void {
  const lift = Math.max(nightmare.lift + nightmare.rise * TICK_SECONDS, 0);
  const isStopped = nightmare.rise > 0 && isBlocked(level, nightmareBox({ ...nightmare, lift }));
  if (!isStopped) nightmare.lift = lift;
  nightmare.rise = isStopped || lift === 0 ? 0 : nightmare.rise - TUMBLE_GRAVITY * TICK_SECONDS;
}
