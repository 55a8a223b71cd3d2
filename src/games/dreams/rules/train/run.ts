import { boxOn, distance, overlaps } from '../../../../sim/box.ts';
import { toTicks } from '../../../../sim/game.ts';
import { happened, type DreamEvent } from '../events.ts';
import { KINDS } from '../nightmares/kinds.ts';
import { isDazed, nightmareBox, switchTo } from '../nightmares/nightmares.ts';
import { moveAcross } from '../player/collision.ts';
import type { DreamState, Player } from '../state.ts';
import { leadersOf, nearestTo } from '../together/partners.ts';
import { TILE } from '../tuning.ts';
import { headingOf, lengthOf, ticksUnderWay, TRAIN, trainAt, trainsIn, type Train } from './timetable.ts';

const EARSHOT = 14 * TILE;
/** It throws a nightmare up to the height of a rider's pillow. */
const TOSS_SPEED = { fromFloor: 500, fromTop: 340 };

/** It waits for a rider, or goes to fetch one who is nearer its other end. */
function isWanted(state: DreamState, train: Train, index: number, ticks: number): boolean {
  const middle = (train.left + train.right) / 2;
  return leadersOf(state).some(
    (player) => isAboard(player, index) || (player.x - middle) * headingOf(train, ticks) > 0,
  );
}

function isAboard({ footing }: Player, index: number): boolean {
  return footing?.on === 'train' && footing.index === index;
}

/** Moves each train on, with its riders. */
export function moveTrains(state: DreamState): void {
  const { level } = state;
  level.trains = trainsIn(level.room).map((train, index) => {
    const ticks = level.trains[index] ?? 0;
    const isDue = ticksUnderWay(train, ticks) === -toTicks(TRAIN.boardingSeconds);
    if (isDue && !isWanted(state, train, index, ticks)) return ticks;
    for (const player of state.players)
      if (isAboard(player, index))
        moveAcross(level, player, trainAt(train, ticks + 1).x - trainAt(train, ticks).x);
    return ticks + 1;
  });
}

/** A train toots as it sets off. Nightmares in its way bounce along its top, helpless. */
export function clearTheLine(state: DreamState, events: DreamEvent[]): void {
  const { level } = state;
  for (const [index, train] of trainsIn(level.room).entries()) {
    const ticks = level.trains[index] ?? 0;
    const top = trainAt(train, ticks);
    if (distance(top, nearestTo(state, top)) > EARSHOT) continue;
    if (ticksUnderWay(train, ticks) === 0) happened(events, 'trainTooted', top);

    const box = boxOn({ x: top.x, y: train.floor }, lengthOf(train), TRAIN.height);
    for (const nightmare of level.nightmares) {
      if (KINDS[nightmare.kind].flies || nightmare.rise > 0 || !overlaps(box, nightmareBox(nightmare)))
        continue;
      if (!isDazed(nightmare)) happened(events, 'trainBumped', nightmare);
      nightmare.rise = nightmare.lift > 0 ? TOSS_SPEED.fromTop : TOSS_SPEED.fromFloor;
      if (nightmare.mode !== 'stunned') switchTo(nightmare, 'flattened');
    }
  }
}
