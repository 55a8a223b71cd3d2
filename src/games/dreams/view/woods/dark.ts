import { createBitmap } from '../../../../runtime/canvas/bitmap.ts';
import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { context2d } from '../../../../runtime/canvas/pictures.ts';
import { boxAround, contains, inset } from '../../../../sim/box.ts';
import type { Point } from '../../../../sim/game.ts';
import { clamp, ease, FULL_CIRCLE } from '../../../../sim/math.ts';
import { markersNear } from '../../rules/room/nearby.ts';
import type { MarkerKind } from '../../rules/room/room.ts';
import { middleOf } from '../../rules/together/partners.ts';
import { BODY, TILE } from '../../rules/tuning.ts';
import { nightsIn } from '../../rules/woods/light.ts';
import { backdropLights } from '../backdrop.ts';
import { isNear, type Moment } from '../moment.ts';
import { beamsOf, type Beam } from './lamps.ts';

/** It is never so deep that the ground cannot be made out. */
const NIGHT = { colour: '#08064c', deepest: 0.64 };
/**
 * The dark is painted on this many pixels, whatever the screen, and stretched over the view unsmoothed.
 * It has no edge to turn jagged, and smoothing would cost four times as much.
 */
const SHEET = { width: 420, height: 280 };
/** Night falls over this distance, as he nears a dark section. */
const DUSK = 5 * TILE;
const DAWN_SECONDS = [1.6, 3.4] as const;
/** Small glows, which only show what is near. */
const GLOWS: Partial<Record<MarkerKind, number>> = { checkpoint: 2.6 * TILE, door: 3 * TILE, moon: 2 * TILE };
const OWN_GLOW = 2.3 * TILE;

/** From 0 to 1. A happy bear lights the whole of its section. */
export function darknessOf({ state, placeOf, since }: Moment): number {
  const { room, woods } = state.level;
  const { x, y } = middleOf(state.players.map(placeOf));
  const nights = nightsIn(room);
  return room.sections.reduce((darkest, { left, top, right, bottom }, index) => {
    if (!nights[index]) return darkest;
    const away = Math.hypot(x - clamp(x, left, right), y - clamp(y, top, bottom));
    const isCheered = woods.bears.some(({ section, mode }) => section === index && mode === 'happy');
    const dawn = isCheered ? ease(since('bearCheered'), ...DAWN_SECONDS) : 0;
    return Math.max(darkest, ease(away, DUSK, 0) * (1 - dawn));
  }, 0);
}

function glowsOf(moment: Moment): Beam[] {
  const { state, view, placeOf } = moment;
  const glow = ({ x, y }: Point, radius: number) => ({ x, y: y - BODY.height / 2, radius, strength: 0.8 });
  const area = inset(view, -3 * TILE);
  return [
    ...state.players.map((player) => glow(placeOf(player), OWN_GLOW)),
    ...state.players.flatMap(({ firefly }) => (firefly ? glow(placeOf(firefly), OWN_GLOW) : [])),
    ...markersNear(state.level.room, area).flatMap((marker) => {
      const radius = GLOWS[marker.kind];
      return radius && contains(area, marker) ? glow(marker, radius) : [];
    }),
  ];
}

/** Makes the one small canvas that a view paints the dark on, when it is first needed. */
export function createDark() {
  let sheet: ReturnType<typeof createSheet> | undefined;

  return function drawDark(painter: Painter, moment: Moment, darkness: number): void {
    const { context, pool, glow, warmth } = (sheet ??= createSheet());
    const { left, top, right, bottom } = inset(moment.view, -2);
    const [across, down] = [SHEET.width / (right - left), SHEET.height / (bottom - top)];

    function spot({ x, y, radius, strength }: Beam, gradient: CanvasGradient, share = 1): void {
      if (!isNear(moment, boxAround({ x, y }, 0), 2 * radius)) return;
      context.setTransform(radius * across, 0, 0, radius * down, (x - left) * across, (y - top) * down);
      context.globalAlpha = strength * share;
      context.fillStyle = gradient;
      context.beginPath();
      context.arc(0, 0, EDGE, 0, FULL_CIRCLE);
      context.fill();
    }

    context.resetTransform();
    context.globalCompositeOperation = 'copy';
    context.globalAlpha = darkness * NIGHT.deepest;
    context.fillStyle = NIGHT.colour;
    context.fillRect(0, 0, SHEET.width, SHEET.height);
    context.globalCompositeOperation = 'destination-out';
    const beams = beamsOf(moment);
    for (const light of backdropLights(painter, moment)) spot({ ...light, strength: 0.9 }, glow);
    for (const each of glowsOf(moment)) spot(each, glow);
    for (const beam of beams) spot(beam, pool);
    context.globalCompositeOperation = 'source-over';
    for (const beam of beams) spot(beam, warmth, darkness);
    painter.context.imageSmoothingEnabled = false;
    painter.context.drawImage(context.canvas, left, top, right - left, bottom - top);
    painter.context.imageSmoothingEnabled = true;
  };
}

/** A pool of light has faded to nothing at this many times its radius. */
const EDGE = 1.2;

function createSheet() {
  const context = context2d(createBitmap(SHEET.width, SHEET.height));
  function gradient(stops: Record<string, number>): CanvasGradient {
    const made = context.createRadialGradient(0, 0, 0, 0, 0, EDGE);
    for (const [colour, radius] of Object.entries(stops)) made.addColorStop(radius / EDGE, colour);
    return made;
  }
  return {
    context,
    // A lamp's light has an edge, so that it is plain how far it reaches.
    pool: gradient({ '#000f': 0.6, '#000d': 0.94, '#0005': 1.04, '#0000': EDGE }),
    glow: gradient({ '#000f': 0.38, '#0005': 0.8, '#0000': EDGE }),
    warmth: gradient({ '#ffe89090': 0, '#ffc86848': 0.5, '#ffb06028': 0.95, '#ffc88000': 1.05 }),
  };
}
