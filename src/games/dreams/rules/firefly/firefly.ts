import { distance } from '../../../../sim/box.ts';
import { TICK_SECONDS, toTicks, type Point } from '../../../../sim/game.ts';
import { times } from '../../../../sim/lists.ts';
import { ease, lerp } from '../../../../sim/math.ts';
import { throughClockwork } from '../clocks/lead.ts';
import { happened, type DreamEvent } from '../events.ts';
import { isAt, postOf } from '../fair/posts.ts';
import { refillClouds } from '../player/clouds.ts';
import { bodyBox, isBlocked } from '../player/collision.ts';
import type { Chore, DreamState, Firefly, Level, Player } from '../state.ts';
import { isPlaying, partnerOf } from '../together/partners.ts';
import { FIREFLY, TILE, TOGETHER } from '../tuning.ts';
import { partShadows } from '../woods/light.ts';
import { blockChore, doChore, gateChore } from './chores.ts';
import { cueFor, showCue } from './cue.ts';
import { goalOf } from './goal.ts';
import { isStuck, rescue } from './rescue.ts';
import { wayBetween } from './way.ts';

/** Enough to see across any section. */
const MOST_STEPS = 64;
/** Where along a line it is checked for walls. */
const SHARES = times(8, (index) => (index + 1) / 8);
/** Each of these shows that he is getting on, so the firefly leaves him to it. */
const SUCCESSES = new Set<DreamEvent['type']>([
  'nightmareHit',
  'nightmareBeaten',
  'cloudHooked',
  'blockBroken',
  'checkpoint',
]);

/** Whether he has come down to the height that the firefly wants him at. */
export function isBelowWay({ y, firefly }: Player): boolean {
  return firefly !== null && y >= firefly.way.y - TILE / 3;
}

/** One tick of a player's firefly. */
export function guide(state: DreamState, player: Player, firefly: Firefly, events: DreamEvent[]): void {
  const { level } = state;
  player.greeting = Math.max(player.greeting - 1, 0);
  if (player.bubble) {
    fly(firefly, { x: player.x + player.facing * TILE, y: player.y - FIREFLY.towHeight });
    firefly.facing = player.facing;
    // On a stepping cloud there is no time to take in a new cue.
    if (!firefly.post) firefly.cue = null;
    return;
  }

  const post = postOf(state, player);
  firefly.post = post ?? null;
  const goal = post ?? throughClockwork(level, player, goalOf(state, player)) ?? { x: player.x, y: player.y };
  const way = wayBetween(level.room, player, goal, MOST_STEPS);
  const gate = post ? null : gateChore(state, player, way.steps, goal);
  const end = gate && gate.kind !== 'unhook' ? gate.at : goal;
  const steps = end === goal ? way.steps : wayBetween(level.room, player, end, FIREFLY.leadSteps + 1).steps;
  const chore = blockChore(level, steps) ?? gate;

  for (const feet of steps.slice(0, FIREFLY.leadSteps)) partShadows(level, bodyBox(feet));
  firefly.way = furthestInSight(level, player, steps) ?? { x: end.x, y: end.y };
  if (player.cloudsLeft === 0 && isBelowWay(player)) refillClouds(player, events);
  showCue(firefly, post && isAt(post, player) ? post.cue : cueFor(state, player, firefly, chore, steps));
  call(player, firefly, events);
  const haste = hasteFor(state, player);

  if (events.some(({ type }) => SUCCESSES.has(type))) firefly.waited = 0;
  if (chore && !firefly.helping) waitToHelp(player, firefly, chore, haste, events);
  if (firefly.helping) help(state, player, firefly, firefly.helping, events);
  else fly(firefly, perchOver(firefly.way, [player, ...level.nightmares, ...(level.boss?.paws ?? [])]));
  if (!firefly.helping && Math.abs(firefly.way.x - player.x) > TILE)
    firefly.facing = firefly.way.x < player.x ? -1 : 1;

  if (events.some(({ type }) => type === 'checkpoint')) firefly.rescues = 0;
  const isWaiting = chore !== null || (level.boss !== null && level.boss.mask !== 'open');
  if (post || isWaiting || way.cost === 0) Object.assign(firefly, { nearest: null, stuck: 0 });
  else if (isStuck(firefly, goal, way.cost, haste)) rescue(state, player, firefly, way, goal, events);
}

/** How fast its patience runs out. It leaves the puzzles to a partner who is playing without a firefly. */
function hasteFor(state: DreamState, player: Player): number {
  const partner = partnerOf(state, player);
  if (!partner || partner.firefly || !isPlaying(partner)) return 1;
  return isPlaying(player) ? 1 / TOGETHER.patience : 0;
}

/** The furthest of the next few steps that he could go straight to. */
function furthestInSight(level: Level, from: Point, steps: Point[]): Point | undefined {
  const isInSight = (to: Point) =>
    SHARES.every((share) => {
      const feet = { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
      // His feet may brush a ledge, which a jump clears, but his head has to pass.
      return !isBlocked(level, { ...bodyBox(feet), bottom: feet.y - TILE / 4 });
    });
  return steps.slice(0, FIREFLY.leadSteps).findLast(isInSight) ?? steps[0];
}

/** It rises as it nears anyone, so that it hides nobody. */
function perchOver(way: Point, others: Point[]): Point {
  const nearest = Math.min(...others.map((other) => distance(other, way)));
  return { x: way.x, y: way.y - FIREFLY.height * (1 + ease(nearest, 2 * TILE, TILE)) };
}

function fly(firefly: Firefly, to: Point): void {
  const share = Math.min(FIREFLY.easing, FIREFLY.speed / distance(firefly, to)) * TICK_SECONDS;
  firefly.x = lerp(firefly.x, to.x, share);
  firefly.y = lerp(firefly.y, to.y, share);
}

/** It calls to one who has stopped, a few times, and then lets him be. */
function call({ idle, seat }: Player, firefly: Firefly, events: DreamEvent[]): void {
  firefly.idle = idle === 0 ? 0 : firefly.idle + 1;
  const calls = firefly.idle / toTicks(FIREFLY.callSeconds);
  if (Number.isInteger(calls) && calls > 0 && calls <= FIREFLY.mostCalls)
    happened(events, 'fireflyCalled', firefly, seat);
}

/** His moment to try runs slowly while he is still on the way there. */
function waitToHelp(
  player: Player,
  firefly: Firefly,
  chore: Chore,
  haste: number,
  events: DreamEvent[],
): void {
  const isThere = chore.kind === 'unhook' || distance(player, chore.at) < FIREFLY.tryingRange;
  firefly.waited += isThere ? haste : haste / 2;
  if (firefly.waited < toTicks(FIREFLY.patience[chore.kind])) return;
  firefly.helping = { ...chore, ticks: 0 };
  happened(events, 'fireflySetOff', firefly, player.seat);
}

/** It flies there, and works at it for long enough to be seen. */
function help(
  state: DreamState,
  player: Player,
  firefly: Firefly,
  helping: NonNullable<Firefly['helping']>,
  events: DreamEvent[],
): void {
  const over = { x: helping.at.x, y: helping.at.y - FIREFLY.height };
  if (Math.abs(over.x - firefly.x) > TILE) firefly.facing = over.x < firefly.x ? -1 : 1;
  fly(firefly, over);
  if (helping.ticks > 0 || distance(firefly, over) < TILE) helping.ticks += 1;
  if (helping.ticks < toTicks(FIREFLY.workSeconds)) return;
  happened(events, 'fireflyHelped', helping.at, player.seat);
  doChore(state, player, helping, events);
  firefly.helping = null;
  firefly.cue = null;
  // One who needed help with this waits less for the next.
  firefly.waited = toTicks(FIREFLY.patience[helping.kind] / 2);
}
