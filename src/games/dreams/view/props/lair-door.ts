import { ink, PLUM } from '../../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { contains } from '../../../../sim/box.ts';
import { cached } from '../../../../sim/cached.ts';
import { ease, lerp, TURN } from '../../../../sim/math.ts';
import { PROPS } from '../../art/props/index.ts';
import { isLocked } from '../../rules/pickups.ts';
import { floorOf, KEY_ROOMS, type Marker } from '../../rules/room.ts';
import type { Level } from '../../rules/state.ts';
import type { Moment } from '../moment.ts';
import { boing, sway } from './motion.ts';

/** The newest key flies up from P.J., turns in its padlock, and then the padlock springs open. */
const SECONDS = { wait: 0.4, flight: 0.7, turn: 0.4 };
const SPARKS = 7;

/** The door is high above where he comes home, so on each visit the key waits until its padlock can be seen. */
const sightingOn = cached<Level, { time: number }>(() => ({ time: Infinity }));

export function drawLairDoor(painter: Painter, moment: Moment, marker: Marker, welcome: number): void {
  const { context } = painter;
  const { state, time, view, isCalm } = moment;
  const { x, y } = floorOf(marker);
  const newest = state.progress.keys.length - 1;
  const refused = moment.since('doorLocked', marker);
  const sighting = sightingOn(state.level);
  if (contains(view, { x, y: y - 180 })) sighting.time = Math.min(sighting.time, time);
  const sprung = isCalm ? Infinity : time - sighting.time - SECONDS.wait - SECONDS.flight - SECONDS.turn;
  const opened = isLocked(state, marker) ? 0 : ease(sprung, 0.2, 0.8);

  painter.sprite(PROPS.halo, x, y - 90, { size: 3, alpha: opened });
  painter.sprite(PROPS.doorLair, x + boing(moment, refused) * 2, y + 2, { pivot: 1 });
  painter.sprite(PROPS.lairLight, x, y + 2, { pivot: 1, alpha: opened });
  painter.sprite(PROPS.halo, x, y - 50, { size: 2, alpha: opened * (0.2 + welcome) });
  if (opened < 1) {
    context.globalAlpha = 1 - opened;
    context.beginPath();
    context.moveTo(x - 62, y - 126);
    context.quadraticCurveTo(x, y - 96 + opened * 200, x + 62, y - 126);
    ink(context, PLUM, 10);
    ink(context, '#d9ccf7', 6, [5, 7]);
    context.globalAlpha = 1;
  }

  for (const index of KEY_ROOMS.keys()) {
    const side = index - 1;
    const isOpen = index < newest || (index === newest && sprung >= 0);
    const spring = index === newest ? boing(moment, sprung) : 0;
    // With the chain gone, they hang round the arch and leave the way clear.
    const lockX = x + side * lerp(39, 58, opened);
    const lockY = y - (side === 0 ? lerp(110, 138, opened) : 116);
    if (isOpen) painter.sprite(PROPS.halo, lockX, lockY + 26, { size: 0.8, alpha: 1 - opened });
    painter.sprite(isOpen ? PROPS.padlockOpen : PROPS.padlock, lockX, lockY - spring * 20, {
      pivot: 0.2,
      scaleX: 1 + spring * 0.5,
      turn: isOpen ? -0.16 + sway(moment, 3, index) * 0.05 : boing(moment, refused - index * 0.04) * 0.7,
    });
  }
  if (newest >= 0) drawUnlocking(painter, moment, x + (newest - 1) * 39, y - 86, sprung);
}

/** `sprung` counts seconds from when the padlock opens, so the key flies while it is below 0. */
function drawUnlocking(painter: Painter, moment: Moment, x: number, y: number, sprung: number): void {
  const flown = ease(sprung + SECONDS.turn, -SECONDS.flight, 0);
  if (flown === 0 || sprung > 1) return;
  if (sprung < 0) {
    const from = moment.placeOf(moment.state.player);
    const [keyX, keyY] = [lerp(from.x, x, flown), lerp(from.y - 50, y, flown)];
    painter.sprite(PROPS.halo, keyX, keyY);
    painter.sprite(PROPS.key, keyX, keyY, { turn: (ease(sprung, -SECONDS.turn, 0) * TURN) / 2 });
    return;
  }
  const reach = Math.sqrt(sprung) * 90;
  for (let spark = 0; spark < SPARKS; spark++) {
    const angle = (spark / SPARKS) * TURN;
    painter.sprite(PROPS.spark, x + Math.cos(angle) * reach, y + Math.sin(angle) * reach, {
      scaleX: 1 - sprung,
    });
  }
}
