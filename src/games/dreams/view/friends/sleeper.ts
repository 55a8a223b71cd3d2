import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { DORMOUSE, EYES, QUILT } from '../../art/friends/index.ts';
import { hasFound } from '../../rules/room/finds.ts';
import { floorOf, type Marker } from '../../rules/room/room.ts';
import type { Moment } from '../moment.ts';
import { puppet, squash } from '../puppet.ts';
import { sway } from '../things/motion.ts';

export function drawSleeper(painter: Painter, moment: Moment, marker: Marker): void {
  const { progress, level } = moment.state;
  if (hasFound(progress, level.id, { ...marker, kind: 'friend' })) return;
  const { body, eyes, limb } = DORMOUSE;
  puppet(painter, floorOf(marker), 1, () => {
    squash(painter, sway(moment, 3) * 0.04);
    painter.sprite(limb.picture, limb.x, limb.y - 50);
    painter.sprite(body, 0, -50);
    painter.sprite(EYES.shut, eyes.x, eyes.y - 50);
    painter.sprite(QUILT, 0, -24);
  });
}
