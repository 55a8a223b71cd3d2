import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { contains, inset } from '../../../../sim/box.ts';
import { ease, lerp } from '../../../../sim/math.ts';
import { WOODS_STILLS, woodsArt } from '../../art/things/woods-art.ts';
import { tileUnder } from '../../rules/room/room.ts';
import { TILE } from '../../rules/tuning.ts';
import { shyTilesNear, type Shy } from '../../rules/woods/light.ts';
import { SOAK } from '../../rules/woods/tuning.ts';
import type { Moment } from '../moment.ts';
import { sway } from '../things/motion.ts';

/** From a tile's middle to the middle of a flower's picture, so that he stands in its cup. */
const CUP = -6;

export function drawShyTiles(painter: Painter, moment: Moment): void {
  const { room, woods } = moment.state.level;
  const area = inset(moment.view, -TILE);
  for (const tile of shyTilesNear(room, area)) {
    if (!contains(area, tile)) continue;
    (tile.isFlower ? drawFlower : drawShadow)(painter, moment, tile, woods.soaked[tile.index] ?? 0);
  }
}

/** It has begun to fold well before it lets him fall. */
function drawFlower(painter: Painter, moment: Moment, { x, y, index }: Shy, light: number): void {
  const open = ease(light, SOAK.enough / 2, SOAK.most - SOAK.gain);
  const art = woodsArt();
  if (light <= SOAK.enough) {
    painter.sprite(art.bud, x, y + CUP + sway(moment, 3.2, index) * 1.5, { scaleX: 1 + open * 3, scaleY: 1 });
    return;
  }
  const isTrodden = moment.state.players.some(
    (player) => player.y === y - TILE / 2 && Math.abs(player.x - x) < TILE * 0.7,
  );
  const breath = sway(moment, 2, index) * 0.03;
  painter.sprite(art.light, x, y + CUP, { size: 1.3, alpha: open * 0.7, isUnsmoothed: true });
  painter.sprite(WOODS_STILLS.moonflower, x, y + CUP + (isTrodden ? 2 : 0), {
    scaleX: lerp(0.45, 0.9, open) + breath + (isTrodden ? 0.08 : 0),
    scaleY: lerp(1.05, 0.95, open) - breath,
  });
}

/** A sleeping cat, which shrinks away in the light and leaves its outline to come back to. */
function drawShadow(painter: Painter, moment: Moment, { x, y, index }: Shy, light: number): void {
  const art = woodsArt();
  const gone = ease(light, SOAK.enough * 0.6, SOAK.most * 0.7);
  painter.sprite(art.shadowGone, x, y, { alpha: gone });
  if (gone === 1) return;
  const hasEars = tileUnder(moment.state.level.room, { x, y: y - TILE }) !== 'shadow';
  const scaleX = lerp(1, 0.4, gone);
  painter.sprite(hasEars ? WOODS_STILLS.shadow : art.shadow, x, y - (hasEars ? 4 : 0) * scaleX, {
    scaleX,
    scaleY: scaleX + sway(moment, 3.4, index * 1.3) * 0.02,
    alpha: 1 - gone,
  });
}
