import { ink, line } from '../../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../../runtime/canvas/painter.ts';
import type { Point } from '../../../../sim/game.ts';
import { FIND_ART, FIND_PICTURES, MISSING_PICTURES } from '../../art/finds/index.ts';
import { findsIn, hasFound, tallyIn } from '../../rules/room/finds.ts';
import { friendOf } from '../../rules/room/friend-kinds.ts';
import { hasReached } from '../../rules/room/progress.ts';
import type { RoomId } from '../../rules/room/room.ts';
import { roomOf } from '../../rules/room/world.ts';
import { TILE } from '../../rules/tuning.ts';
import { drawPortrait } from '../friends/figure.ts';
import type { Moment } from '../moment.ts';
import { sway } from './motion.ts';

/** Without a dark banner, what is still to be found is lost in a busy sky. */
const BANNER = { colour: '#1d1238b8', height: 32, widest: 5 * TILE, spacing: 28 };
/** Above the door's foot. */
const TIERS = [133, 170] as const;
const ICON_WIDTH = 32;

/** Over a door: its room's stars or moons, and once he has been in, its feathers and its friend. */
export function drawDoorNews(painter: Painter, moment: Moment, foot: Point, id: RoomId, size: number): void {
  const { progress, rooms } = moment.state;
  const room = roomOf(rooms, id);
  const hasPrizes = drawPrizes(painter, moment, { x: foot.x, y: foot.y - TIERS[0] }, id);
  if (hasReached(progress, id, room.sections[0]))
    drawSmallFinds(painter, moment, { x: foot.x, y: foot.y - TIERS[hasPrizes ? 1 : 0] }, id, size);
}

function drawPrizes(painter: Painter, moment: Moment, { x, y }: Point, id: RoomId): boolean {
  const { progress, rooms } = moment.state;
  const { star, moon } = findsIn(roomOf(rooms, id));
  const prizes = [...star, ...moon];
  if (prizes.length === 0) return false;
  const middle = (prizes.length - 1) / 2;
  const half = Math.min(middle * BANNER.spacing, BANNER.widest / 2);
  painter.context.beginPath();
  painter.context.moveTo(x - half - 2, y + 8);
  painter.context.quadraticCurveTo(x, y - 8, x + half + 2, y + 8);
  ink(painter.context, BANNER.colour, BANNER.height);
  prizes.forEach((prize, index) => {
    const side = middle && index / middle - 1;
    const isFound = hasFound(progress, id, prize);
    const drop = side * side * 8 - (isFound ? sway(moment, 2.6, index) * 1.5 : 0);
    painter.sprite((isFound ? FIND_PICTURES : MISSING_PICTURES)[prize.kind], x + side * half, y + drop, {
      size: 0.58,
      angle: side * 0.25,
    });
  });
  return true;
}

/** `size` is that of legible lettering. */
function drawSmallFinds(painter: Painter, moment: Moment, { x, y }: Point, id: RoomId, size: number): void {
  const { progress, rooms } = moment.state;
  const room = roomOf(rooms, id);
  const [feathers, allFeathers] = tallyIn(progress, id, room, 'feather');
  const [friends, allFriends] = tallyIn(progress, id, room, 'friend');
  const words = `${feathers}/${allFeathers}`;
  const wordsWidth = words.length * size * 0.56;
  const width = (allFeathers > 0 ? ICON_WIDTH + wordsWidth : 0) + allFriends * (ICON_WIDTH + 10);
  if (width === 0) return;
  const [left, right] = [x - width / 2, x + width / 2];
  line(painter.context, { x: left + 10, y }, { x: right - 10, y });
  ink(painter.context, BANNER.colour, BANNER.height);
  if (allFeathers > 0) {
    painter.sprite(FIND_ART.feather, left + ICON_WIDTH / 2, y, { size: 0.58 });
    painter.text(
      words,
      left + ICON_WIDTH + wordsWidth / 2,
      y,
      size,
      feathers < allFeathers ? '#fff6e6' : '#ffd84a',
    );
  }
  if (friends > 0) drawPortrait(painter, friendOf(room), right - ICON_WIDTH / 2, y);
  else if (allFriends > 0) painter.sprite(MISSING_PICTURES.friend, right - ICON_WIDTH / 2, y, { size: 0.6 });
}
