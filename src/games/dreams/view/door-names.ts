import type { Painter } from '../../../runtime/canvas/painter.ts';
import { cached } from '../../../sim/cached.ts';
import { roomName } from '../rooms/names.ts';
import { floorOf, HUB, isDoor, type Room } from '../rules/room/room.ts';
import { TILE } from '../rules/tuning.ts';
import type { DreamsWords } from '../words/index.ts';
import type { Moment } from './moment.ts';
import { isInView } from './puppet.ts';
import { letteringSize } from './things/doors.ts';

/** Doors are six tiles apart at the closest. */
const WIDEST = 5.6 * TILE;
/** As a share of the lettering's size. */
const LETTER_WIDTH = 0.52;

const namedDoorsIn = cached(({ markers }: Room) =>
  markers.filter((marker) => (isDoor(marker) ? marker.leadsTo !== HUB : marker.kind === 'makerDoor')),
);

/** On the ground under each door, where neither he nor the stars hide it. */
export function drawDoorNames(painter: Painter, moment: Moment, t: DreamsWords): void {
  const size = letteringSize(moment);
  for (const door of namedDoorsIn(moment.state.level.room)) {
    if (!isInView(moment, door)) continue;
    const name = isDoor(door) ? (roomName(t, door.leadsTo) ?? door.leadsTo) : t('play.makerDoor');
    const { x, y } = floorOf(door);
    for (const [row, line] of linesOf(name, WIDEST / (size * LETTER_WIDTH)).entries())
      painter.text(line, x, y + 30 + row * size, size, '#fff6e6');
  }
}

/** A name that would meet the next door's is broken at the space nearest its middle. */
function linesOf(name: string, mostLetters: number): string[] {
  if (name.length <= mostLetters) return [name];
  const offCentre = (index: number) => Math.abs(index - name.length / 2);
  const spaces = Array.from(name.matchAll(/ /g), ({ index }) => index);
  spaces.sort((a, b) => offCentre(a) - offCentre(b));
  const [space] = spaces;
  return space === undefined ? [name] : [name.slice(0, space), name.slice(space + 1)];
}
