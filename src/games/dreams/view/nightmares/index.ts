import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { ease, FULL_CIRCLE } from '../../../../sim/math.ts';
import { SHOTS, SIGNALS } from '../../art/characters/nightmares/index.ts';
import { KINDS } from '../../rules/nightmares/kinds.ts';
import { isDazed, liftOf } from '../../rules/nightmares/nightmares.ts';
import type { Nightmare, NightmareKind, Shot } from '../../rules/state.ts';
import type { Moment } from '../moment.ts';
import { isInView, puppet, squash } from '../puppet.ts';
import { drawDrone } from './drone.ts';
import { flatnessOf, secondsIn, type Figure } from './figure.ts';
import { drawGobbler } from './gobbler.ts';
import { drawGuard } from './guard.ts';
import { drawTerror } from './terror.ts';
import { drawTiptoe } from './tiptoe.ts';

interface Look {
  draw: Figure;
  /** Room units from its point to just over its head. */
  crown: number;
  /** What it shows there, by mode. */
  signals: Partial<Record<Nightmare['mode'], string>>;
}

const ALERT = { windingUp: SIGNALS.alert };

const LOOKS: Record<NightmareKind, Look> = {
  terror: { draw: drawTerror, crown: 40, signals: ALERT },
  bigTerror: { draw: drawTerror, crown: 54, signals: ALERT },
  drone: { draw: drawDrone, crown: 30, signals: {} },
  guard: { draw: drawGuard, crown: 66, signals: { ...ALERT, startled: SIGNALS.query } },
  gobbler: { draw: drawGobbler, crown: 34, signals: ALERT },
  tiptoe: { draw: drawTiptoe, crown: 72, signals: ALERT },
};

export function drawNightmares(painter: Painter, moment: Moment): void {
  const { nightmares, shots } = moment.state.level;
  for (const nightmare of nightmares)
    if (isInView(moment, nightmare)) drawNightmare(painter, moment, nightmare);
  for (const shot of shots) if (isInView(moment, shot)) drawShot(painter, moment, shot);
}

function drawNightmare(painter: Painter, moment: Moment, nightmare: Nightmare): void {
  const { x, y } = moment.placeOf(nightmare);
  const seconds = secondsIn(nightmare);
  const { draw, crown, signals } = LOOKS[nightmare.kind];
  const flatness = flatnessOf(nightmare);
  puppet(painter, { x, y: y - liftOf(nightmare) }, nightmare.facing, () => {
    squash(painter, flatness);
    painter.context.rotate(nightmare.rise / -1000);
    draw(painter, moment, nightmare);
  });

  puppet(painter, { x, y: y - liftOf(nightmare) - crown * (1 - flatness) }, 1, () => {
    const signal = signals[nightmare.mode];
    if (signal) {
      painter.sprite(signal, 0, 8, { pivot: 1, scaleX: 1.1 + 0.5 * ease(seconds, 0.15, 0) });
      return;
    }
    if (nightmare.health < KINDS[nightmare.kind].health) drawPips(painter, nightmare);
    if (isDazed(nightmare)) drawDaze(painter, moment.isMotionReduced ? 0 : seconds);
  });
}

function drawPips({ context }: Painter, { kind, health }: Nightmare): void {
  const full = KINDS[kind].health;
  context.lineWidth = 3;
  for (let pip = 0; pip < full; pip++) {
    context.beginPath();
    context.arc((pip - (full - 1) / 2) * 17, -8, 6, 0, FULL_CIRCLE);
    context.fillStyle = pip < health ? '#ff6fb0' : '#1c1030';
    context.strokeStyle = pip < health ? '#ffe9f4' : '#9d86cf';
    context.fill();
    context.stroke();
  }
}

function drawDaze(painter: Painter, seconds: number): void {
  for (const star of [0, 1, 2]) {
    const angle = seconds * 11 + (star * FULL_CIRCLE) / 3;
    painter.sprite(SIGNALS.star, Math.cos(angle) * 34, 14 + Math.sin(angle) * 8, {
      scaleX: 1 + Math.sin(angle) * 0.2,
    });
  }
}

function drawShot(painter: Painter, moment: Moment, shot: Shot): void {
  const { context } = painter;
  const { speedX, speedY, isBatted } = shot;
  puppet(painter, moment.placeOf(shot), 1, () => {
    context.save();
    context.rotate(Math.atan2(speedY, speedX));
    context.fillStyle = isBatted ? '#ffe27a' : '#ff6fb0';
    context.globalAlpha *= 0.4;
    for (const width of [16, 9]) {
      const length = width * (isBatted ? 7 : 4.5);
      context.beginPath();
      context.moveTo(0, -width);
      context.quadraticCurveTo(-length / 3, -width, -length, 0);
      context.quadraticCurveTo(-length / 3, width, 0, width);
      context.fill();
    }
    context.restore();
    const angle = isBatted || moment.isMotionReduced ? 0 : moment.time * 5;
    painter.sprite(isBatted ? SHOTS.batted : SHOTS.spiky, 0, 0, { angle });
  });
}
