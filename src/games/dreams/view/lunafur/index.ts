import { UNSMOOTHED, type Painter } from '../../../../runtime/canvas/painter.ts';
import { LUNAFUR } from '../../art/lunafur/index.ts';
import type { Boss } from '../../rules/state.ts';
import { BODY, TILE } from '../../rules/tuning.ts';
import type { Moment } from '../moment.ts';
import { bearingOf, type Bearing } from './bearing.ts';
import { drawDarkness, drawRuff, drawShawl } from './figure.ts';
import { drawHalo, drawMask, drawOutcry } from './mask.ts';
import { drawGloom, drawMoon } from './moon.ts';
import { drawRing } from './ring.ts';
import { drawUnmasking } from './unmasking.ts';
import { drawWarnings } from './warnings.ts';

export { drawPaws } from './paws.ts';

/** The head moves only a little while the mask can be hit, so that it stays where the rules put it. */
function drawHead(painter: Painter, moment: Moment, boss: Boss, bearing: Bearing): void {
  const { context } = painter;
  const { roar, droop, yawn, wince, flinch, drift, breath } = bearing;
  const shudder = 3 * roar * Math.sin(drift * 40) + 8 * wince ** 3 * Math.sin(drift * 24);

  drawRuff(painter, bearing);
  drawHalo(painter, bearing);
  context.save();
  context.translate(shudder, 3 * breath + 10 * droop - 10 * yawn - 4 * roar - 14 * wince - 12 * flinch);
  context.rotate(0.13 * droop - 0.26 * wince + 0.1 * flinch * Math.sin(drift * 22));
  context.scale(1 + 0.14 * roar, 1 + 0.14 * roar);
  drawMask(painter, moment, boss, bearing);
  context.restore();
  drawRing(painter, moment, boss, bearing);
  drawOutcry(painter, moment, bearing);
}

/** Her moon, her body and her warnings, all behind the terrain, P.J. and his clouds. */
export function drawLunafur(painter: Painter, moment: Moment, boss: Boss): void {
  const { context } = painter;
  const bearing = bearingOf(moment, boss);
  drawGloom(painter, moment, bearing);
  drawMoon(painter, moment, boss, bearing);
  context.save();
  context.globalAlpha = bearing.presence;
  // She comes up from behind the floor, however thin it is.
  const { left, top, right } = moment.view;
  context.beginPath();
  context.rect(left, top, right - left, boss.y + bearing.floor + TILE / 2 - top);
  context.clip();
  context.translate(boss.x, boss.y + bearing.sunk);
  if (boss.mask === 'broken') drawUnmasking(painter, moment, bearing);
  else {
    drawDarkness(painter, bearing);
    drawShawl(painter, bearing);
    drawHead(painter, moment, boss, bearing);
  }
  context.restore();
  drawWarnings(painter, moment, boss);
  // He is small beside her, so a light of his own finds him.
  for (const { x, y } of moment.state.players.map(moment.placeOf))
    painter.sprite(LUNAFUR.aura, x, y - BODY.height / 2, UNSMOOTHED);
}
