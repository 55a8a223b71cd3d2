import { UNSMOOTHED, type Painter, type Pose } from '../../../../runtime/canvas/painter.ts';
import { lerp, FULL_CIRCLE } from '../../../../sim/math.ts';
import { THINGS } from '../../art/things/index.ts';
import { isFogged } from '../../rules/player/clouds.ts';
import { nearby } from '../../rules/room/nearby.ts';
import type { Tile } from '../../rules/room/room.ts';
import { TILE } from '../../rules/tuning.ts';
import { isNear, type Moment, type SheepMoment } from '../moment.ts';
import { stretchesIn } from './tiles.ts';

/** What drifts along a lane of moving air. */
interface Current {
  picture: string;
  pose: Pose;
  /** Units a second, rightwards or downwards. */
  speed: number;
  /** Units from one to the next. */
  spacing: number;
  /** When nothing may move, an arrow turned like this shows the way instead. */
  arrow?: Pose;
}

const CURRENTS: Partial<Record<Tile, Current>> = {
  windRight: {
    picture: THINGS.gust,
    pose: UNSMOOTHED,
    speed: 170,
    spacing: 330,
    arrow: { angle: FULL_CIRCLE / 4 },
  },
  windLeft: {
    picture: THINGS.gust,
    pose: { ...UNSMOOTHED, scaleX: -1, scaleY: 1 },
    speed: -170,
    spacing: 330,
    arrow: { angle: -FULL_CIRCLE / 4 },
  },
  updraft: { picture: THINGS.lift, pose: UNSMOOTHED, speed: -170, spacing: 170, arrow: UNSMOOTHED },
  fog: { picture: THINGS.wisp, pose: {}, speed: 9, spacing: 700 },
};
/** Things fade over this many units at the ends of their lane, so that they never poke out of it. */
const FADE = 50;
/** Steps of the golden ratio keep neighbouring lanes out of step. */
const STAGGER = 0.618;

const REFUSAL_SECONDS = 0.6;

const lanesNear = nearby((room, area) =>
  stretchesIn(room, area, { windLeft: 'across', windRight: 'across', updraft: 'down', fog: 'across' }),
);

/** The moving part of wind and fog. Their bodies are painted with the terrain. */
export function drawCurrents(painter: Painter, moment: Moment): void {
  const { view, time, isMotionReduced } = moment;
  for (const lane of lanesNear(moment.state.level.room, view)) {
    const current = CURRENTS[lane.tile];
    if (!current || !isNear(moment, lane, 0)) continue;
    const isUp = lane.tile === 'updraft';
    const line = (isUp ? lane.left : lane.top) / TILE;
    const start = isUp ? lane.top : lane.left;
    const end = isUp ? lane.bottom : lane.right;
    const first = Math.max(start, (isUp ? view.top : view.left) - FADE);
    const last = Math.min(end, (isUp ? view.bottom : view.right) + FADE);
    const arrow = isMotionReduced && current.arrow;
    const spacing = arrow ? 4 * TILE : current.spacing;
    const blown = line * STAGGER * spacing + (isMotionReduced ? 0 : time * current.speed);
    for (let index = Math.ceil((first - blown) / spacing); index * spacing + blown < last; index++) {
      const along = index * spacing + blown;
      const aside = line * TILE + (index % 2 === 0 ? 14 : 26);
      painter.context.globalAlpha = Math.min((along - start) / FADE, (end - along) / FADE, 1);
      painter.sprite(
        arrow ? THINGS.lift : current.picture,
        isUp ? aside : along,
        isUp ? along : aside,
        arrow || current.pose,
      );
    }
  }
  painter.context.globalAlpha = 1;
}

/** A cloud that the fog refuses shows its sign, where the cloud would have been. */
export function drawRefusal(painter: Painter, { state, player, since, placeOf }: SheepMoment): void {
  const age = since('emptyPuff');
  if (age > REFUSAL_SECONDS || !isFogged(state.level, player)) return;
  const { x, y } = placeOf(player);
  painter.sprite(THINGS.noCloud, x, y + 20, { alpha: 3 * (1 - age / REFUSAL_SECONDS) });
}

/** Arrows rise through the draught of Lunafur's sweep, as they do in an updraft. */
export function drawDraught(painter: Painter, { state, time, isMotionReduced }: Moment): void {
  const draught = state.level.boss?.draught;
  if (!draught) return;
  for (let x = draught.left + TILE, lane = 0; x < draught.right; x += 1.5 * TILE, lane++) {
    const risen = isMotionReduced ? 0.7 : (lane * STAGGER + time * 1.2) % 1;
    const alpha = Math.sin((risen * FULL_CIRCLE) / 2);
    painter.sprite(THINGS.lift, x, lerp(draught.bottom, draught.top - TILE, risen), { ...UNSMOOTHED, alpha });
  }
}
