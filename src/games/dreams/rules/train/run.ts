import { boxOn, distance, overlaps } from '../../../../sim/box.ts';
import { happened, type DreamEvent } from '../events.ts';
import { KINDS } from '../nightmares/kinds.ts';
import { isDazed, nightmareBox, switchTo } from '../nightmares/nightmares.ts';
import { moveAcross } from '../player/collision.ts';
import type { DreamState, Level, Player } from '../state.ts';
import { nearestTo } from '../together/partners.ts';
import { TILE } from '../tuning.ts';
import { lengthOf, ticksUnderWay, TRAIN, trainAt, trainsIn } from './timetable.ts';

const EARSHOT = 14 * TILE;
/** It throws a nightmare up to the height of a rider's pillow. */
const TOSS_SPEED = { fromFloor: 500, fromTop: 340 };

export function rideTrain(level: Level, player: Player): void {
  const train = player.footing?.on === 'train' && trainsIn(level.room)[player.footing.index];
  if (train) moveAcross(level, player, trainAt(train, level.ticks).x - trainAt(train, level.ticks - 1).x);
}

/** A train toots as it sets off. Nightmares in its way bounce along its top, helpless. */
export function runTrains(state: DreamState, events: DreamEvent[]): void {
  const { level } = state;
  for (const train of trainsIn(level.room)) {
    const top = trainAt(train, level.ticks);
    if (distance(top, nearestTo(state, top)) > EARSHOT) continue;
    if (ticksUnderWay(train, level.ticks) === 0) happened(events, 'trainTooted', top);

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
