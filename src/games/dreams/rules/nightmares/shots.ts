import { boxAround, distance, overlaps, type Box } from '../../../../sim/box.ts';
import { TICK_SECONDS, type Point } from '../../../../sim/game.ts';
import { happened, type DreamEvent } from '../events.ts';
import { cloudBox, popCloud } from '../player/clouds.ts';
import { isBlocked } from '../player/collision.ts';
import { caughtBy, hurt } from '../player/health.ts';
import type { DreamState, Level, Player, Shot } from '../state.ts';
import { nearestTo } from '../together/partners.ts';
import { TILE } from '../tuning.ts';
import { nightmareBox, strike } from './nightmares.ts';

const SHOT = { size: 18, speed: 190, battedSpeed: 460, battedDamage: 2, range: 24 * TILE };

export function shotBox(shot: Shot): Box {
  return boxAround(shot, SHOT.size);
}

function aim(shot: Shot, target: Point, speed: number): void {
  const length = distance(shot, target) || 1;
  shot.speedX = ((target.x - shot.x) / length) * speed;
  shot.speedY = ((target.y - shot.y) / length) * speed;
}

export function fireAt(
  level: Level,
  from: Point,
  target: Point,
  owner: number | null,
  events: DreamEvent[],
): void {
  const shot = {
    id: level.nextId++,
    x: from.x,
    y: from.y,
    speedX: 0,
    speedY: 0,
    owner,
    isBatted: false,
    seat: null,
  };
  // Aimed a hair below, so that a shot fired from the very place still has somewhere to go.
  aim(shot, { x: target.x, y: target.y + 0.01 }, SHOT.speed);
  level.shots.push(shot);
  happened(events, 'shotFired', shot);
}

export function bat(shot: Shot, { seat }: Player, events: DreamEvent[]): void {
  shot.isBatted = true;
  shot.seat = seat;
  aim(shot, { x: shot.x - shot.speedX, y: shot.y - shot.speedY }, SHOT.battedSpeed);
  happened(events, 'shotBatted', shot);
}

export function moveShots(state: DreamState, events: DreamEvent[]): void {
  const { level } = state;
  level.shots = level.shots.filter((shot) => {
    // A batted shot finds its own way home.
    const owner = shot.isBatted && level.nightmares.find(({ id }) => id === shot.owner);
    if (owner) aim(shot, owner, SHOT.battedSpeed);
    shot.x += shot.speedX * TICK_SECONDS;
    shot.y += shot.speedY * TICK_SECONDS;
    const isSpent = hitSomething(state, shot, events);
    if (isSpent) happened(events, 'shotBurst', shot);
    return !isSpent && distance(shot, nearestTo(state, shot)) < SHOT.range;
  });
}

function hitSomething(state: DreamState, shot: Shot, events: DreamEvent[]): boolean {
  const { level } = state;
  const box = shotBox(shot);
  if (shot.isBatted) {
    const nightmare = level.nightmares.find((each) => overlaps(box, nightmareBox(each)));
    if (nightmare) strike(state, nightmare, shot, SHOT.battedDamage, events);
    return Boolean(nightmare) || isBlocked(level, box);
  }
  const [player] = caughtBy(state, box);
  if (player) {
    hurt(state, player, shot, events);
    return true;
  }
  const cloud = level.clouds.find((each) => overlaps(box, cloudBox(each)));
  if (cloud) popCloud(level, cloud, events);
  return Boolean(cloud) || isBlocked(level, box);
}
