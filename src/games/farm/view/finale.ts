import type { Painter } from '../../../runtime/canvas/painter.ts';
import { wobble } from '../../../runtime/canvas/wobble.ts';
import type { FieldShape } from '../../../sim/field.ts';
import type { Point } from '../../../sim/game.ts';
import { nth } from '../../../sim/lists.ts';
import { FULL_CIRCLE } from '../../../sim/math.ts';
import { SOIL } from '../art/garden/index.ts';
import { EFFECTS } from '../art/index.ts';
import { starsOf } from '../rules/stars.ts';
import { ACTS } from './acting.ts';
import { drawFarmer, SPOUT } from './farmer.ts';
import { magnified } from './magnify.ts';
import type { Moment } from './moment.ts';
import { drawPlant } from './plant.ts';

/** Where the farmer stands, clear of the words and buttons that are laid over the scene. */
const STAGES: Record<FieldShape, Record<'wave' | 'season' | 'choice', Point & { zoom: number }>> = {
  wide: {
    wave: { x: 260, y: 420, zoom: 1.55 },
    season: { x: 480, y: 400, zoom: 1.3 },
    choice: { x: 480, y: 450, zoom: 1.3 },
  },
  tall: {
    wave: { x: 240, y: 622, zoom: 1.15 },
    season: { x: 240, y: 510, zoom: 1.35 },
    choice: { x: 240, y: 750, zoom: 1.15 },
  },
};
/** Each puts a flower on both sides of her, measured from her feet. Back to front. */
const DANCERS = { wave: [{ x: 112, y: 12 }], choice: [] };
const CHORUS: Record<FieldShape, readonly Point[]> = {
  wide: [
    { x: 165, y: -8 },
    { x: 315, y: 6 },
    { x: 92, y: 8 },
    { x: 238, y: 26 },
  ],
  tall: [
    { x: 116, y: -76 },
    { x: 142, y: 0 },
    { x: 44, y: 66 },
    { x: 112, y: 62 },
  ],
};
const BEAT_SECONDS = ACTS.cheering.seconds;
/** Where a still picture stops the dance: her feet are down and her arms are up. */
const STILL_SECONDS = 0.62;
const DROPS = 5;
/** Two stand this far to either side of one's place, and the scene shrinks to take no more room. */
const PAIR = { apart: 62, zoom: 0.75 };

/** The garden between waves. The farmers dance with their flowers, or after a loss water their seedlings. */
export function drawFinale(
  plain: Painter,
  { state, shape, time, finery, isMotionReduced }: Moment,
  beganAt: number,
): void {
  const { kinds, phase, farmers } = state;
  const isSeason = phase === 'seasonOver';
  const between = phase === 'choosing' ? 'choice' : 'wave';
  const isWon = phase !== 'judged' || starsOf(state) > 0;
  const seconds = isMotionReduced ? STILL_SECONDS : Math.max(time - beganAt, 0);
  const beats = seconds / BEAT_SECONDS;
  const stage = STAGES[shape][isSeason ? 'season' : between];
  const { apart, zoom: fit } = farmers.length > 1 ? PAIR : { apart: 0, zoom: 1 };
  const zoom = stage.zoom * fit;
  const painter = magnified(plain, zoom);
  const { context } = painter;

  context.save();
  context.translate(stage.x, stage.y);
  context.scale(zoom, zoom);
  painter.sprite(EFFECTS.halo, 0, -100, { size: 2, angle: seconds * 0.2, alpha: isWon ? 1 : 0.4 });

  // The newest kinds come first, and a player with few sees each more than once.
  let dancer = 0;
  for (const { x, y } of isSeason ? CHORUS[shape] : DANCERS[between]) {
    for (const side of [1, -1]) {
      const kind = kinds.at(-1 - (dancer++ % kinds.length)) ?? 'daisy';
      const swing = isMotionReduced ? 0 : Math.sin((beats + x / 400) * (isWon ? FULL_CIRCLE : 2));
      const spring = wobble(seconds) * 0.4 + swing * swing * 0.08;
      context.save();
      context.translate((x + apart * 0.8) * side, y);
      painter.sprite(SOIL.damp.mound, 0, 0, { size: 1.4 });
      context.rotate(swing * 0.11);
      context.scale(0.9 + spring * 0.6, 0.9 - spring);
      drawPlant(
        painter,
        { kind, stage: isWon ? 'flower' : 'sapling', water: 0.4, isRare: false },
        'joy',
        swing * 0.07,
      );
      context.restore();
    }
  }

  for (const seat of farmers.keys()) {
    // The first of two is the second's mirror image, so they turn to each other and water outwards.
    const side = seat < farmers.length - 1 ? -1 : 1;
    context.save();
    context.scale(side, 1);
    context.translate(apart, 0);
    drawFarmer(painter, {
      art: nth(finery.farmers, seat),
      x: 0,
      y: 0,
      facing: isWon && beats % 4 > 2 ? -1 : 1,
      walking: 0,
      steps: 0,
      doing: isWon ? 'cheering' : 'watering',
      since: isWon ? seconds % BEAT_SECONDS : Math.min(seconds, 0.3),
      time: seconds,
      isMotionReduced,
    });
    if (!isWon) drawTrickle(painter, beats);
    context.restore();
  }
  context.restore();
}

/** From the can, at the farmer's origin, down to the ground. */
function drawTrickle(painter: Painter, beats: number): void {
  for (let drop = 0; drop < DROPS; drop++) {
    const fallen = (beats + drop / DROPS) % 1;
    painter.sprite(EFFECTS.droplet, SPOUT.x + fallen * drop * 9, SPOUT.y * (1 - fallen * fallen), {
      size: 0.6,
      alpha: (1 - fallen) * 3,
    });
  }
}
