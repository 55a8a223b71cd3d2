import { ink } from '../../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../../runtime/canvas/painter.ts';
import type { Box } from '../../../../sim/box.ts';
import { clamp } from '../../../../sim/math.ts';
import { PROPS } from '../../art/props/index.ts';
import { TILE } from '../../rules/tuning.ts';
import { luckAt } from '../luck.ts';
import type { Moment } from '../moment.ts';
import { isNear, nearby } from '../nearby.ts';
import { stretchesIn, type Stretch } from './tiles.ts';

const WINDS = { windLeft: 'across', windRight: 'across', updraft: 'down' } as const;
/** Gusts crowd a short lane so that it shows, and thin out in a long one so that it stays quiet. */
const GUST_SPACING = { least: 84, most: 220 };
const GUST_SPEED = { across: 170, up: 240 };
const BREEZE = '#d8f4ff';

const windsNear = nearby((room, area) => stretchesIn(room, area, WINDS));

export function drawWinds(painter: Painter, moment: Moment): void {
  for (const stretch of windsNear(moment))
    if (isNear(moment, stretch, TILE)) drawGusts(painter, moment, stretch);
}

/** Where a box starts and ends, measured the way that a wind blows. */
function spanOf({ left, top, right, bottom }: Box, { tile }: Stretch) {
  if (tile === 'windRight') return { start: left, end: right };
  return tile === 'updraft' ? { start: -bottom, end: -top } : { start: -right, end: -left };
}

/** Draws one lane of wind as though it blew to the right, having turned the canvas to suit. */
function drawGusts(painter: Painter, moment: Moment, stretch: Stretch): void {
  const { context } = painter;
  const { view, time, isCalm } = moment;
  const isUp = stretch.tile === 'updraft';
  const lane = (isUp ? stretch.left : stretch.top) + TILE / 2;
  const way = stretch.tile === 'windRight' ? 1 : -1;
  const own = spanOf(stretch, stretch);
  const seen = spanOf(view, stretch);
  const start = Math.max(own.start, seen.start - TILE);
  const end = Math.min(own.end, seen.end + TILE);

  context.save();
  if (isUp) context.transform(0, -1, 1, 0, lane, 0);
  else context.transform(way, 0, 0, 1, 0, lane);
  if (isCalm) {
    context.beginPath();
    for (let x = own.start + TILE / 2; x < end; x += TILE) {
      const isSkipped =
        own.end - own.start > TILE && (Math.floor(x / TILE) + Math.floor(lane / TILE)) % 2 !== 0;
      if (x < start || isSkipped) continue;
      context.moveTo(x - 12, 0);
      context.lineTo(x + 12, 0);
      context.moveTo(x + 5, -7);
      context.lineTo(x + 12, 0);
      context.lineTo(x + 5, 7);
    }
    ink(context, '#33224a66', 6);
    ink(context, BREEZE, 2.5);
  } else {
    const speed = GUST_SPEED[isUp ? 'up' : 'across'] * (0.85 + luckAt(lane, 1) * 0.3);
    const spacing = clamp((own.end - own.start) / 3, GUST_SPACING.least, GUST_SPACING.most);
    const blown = time * speed + lane * 2.01;
    for (let gust = Math.floor((start - blown) / spacing) - 1; gust * spacing + blown < end; gust++) {
      const luck = luckAt(gust, lane);
      const x = (gust + luck * 0.5) * spacing + blown;
      const y = (luckAt(lane, gust) - 0.5) * 22 + Math.sin(x / 45 + lane) * 4;
      context.globalAlpha = clamp(Math.min(x - own.start, own.end - x) / 20, 0, 1) * 0.85;
      if (context.globalAlpha === 0) continue;
      // A gust shortens at either end of its lane, so that it never pokes out of the wind.
      const scaleX = clamp(Math.min(x - own.start, own.end - x) / 45, 0.3, 0.8 + luck * 0.3);
      if (luck < 0.18) painter.sprite(PROPS.feather, x, y, { turn: Math.sin(x / 30) * 0.5 });
      else painter.sprite(luck > 0.7 ? PROPS.gustCurl : PROPS.gust, x, y, { scaleX, scaleY: 1 });
    }
  }
  context.restore();
}
