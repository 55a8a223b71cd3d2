import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { contains, inset } from '../../../../sim/box.ts';
import { TICK_SECONDS, toTicks, type Point } from '../../../../sim/game.ts';
import { ease } from '../../../../sim/math.ts';
import { clockworkArt } from '../../art/things/index.ts';
import {
  BEAT_TICKS,
  isBeatBlock,
  STAY_TICKS,
  ticksSinceDue,
  type BeatBlock,
} from '../../rules/clocks/beat.ts';
import { BEAT } from '../../rules/clocks/tuning.ts';
import { nearby } from '../../rules/room/nearby.ts';
import { TILE } from '../../rules/tuning.ts';
import type { Moment } from '../moment.ts';
import { boing, sway } from '../things/motion.ts';
import { eachTileIn } from '../things/tiles.ts';

const WARNING_TICKS = toTicks(BEAT.warningSeconds);
const SHRINK_TICKS = 6;

const blocksNear = nearby((room, area) => {
  const blocks: (Point & { tile: BeatBlock; index: number })[] = [];
  eachTileIn(room, area, (tile, column, row) => {
    if (isBeatBlock(tile))
      blocks.push({
        tile,
        x: (column + 0.5) * TILE,
        y: (row + 0.5) * TILE,
        index: row * room.columns + column,
      });
  });
  return blocks;
});

/** One that is about to go rattles and pales, and one that is about to come grows in its outline. */
export function drawBeatBlocks(painter: Painter, moment: Moment): void {
  const { room, clockwork } = moment.state.level;
  const art = clockworkArt();
  const shown = inset(moment.view, -TILE);
  for (const block of blocksNear(room, moment.view)) {
    if (!contains(shown, block)) continue;
    const { tile, x, y, index } = block;
    const age = ticksSinceDue(tile, Math.max(moment.levelTicks, 0));
    const isHeld = clockwork.held.includes(index);
    if (age < STAY_TICKS && !isHeld) {
      const going = ease(age, BEAT_TICKS - WARNING_TICKS, BEAT_TICKS - WARNING_TICKS / 2);
      painter.sprite(art[tile], x, y, {
        scaleX: 1 + boing(moment, age * TICK_SECONDS) * 0.16,
        angle: going * sway(moment, 0.2, x) * 0.1,
        alpha: 1 - 0.3 * going,
      });
      continue;
    }
    const coming = ease(age, 2 * BEAT_TICKS - WARNING_TICKS, 2 * BEAT_TICKS);
    const leaving = ease(age, STAY_TICKS + SHRINK_TICKS, STAY_TICKS);
    const size = Math.max(coming, leaving);
    painter.sprite(tile === 'tickBlock' ? art.tickAway : art.tockAway, x, y);
    if (size > 0) painter.sprite(art[tile], x, y, { scaleX: size * 0.8, alpha: 0.55 });
  }
}
