import { ink, PLUM } from '../../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { clamp, ease } from '../../../../sim/math.ts';
import { EFFECTS } from '../../art/effects/index.ts';
import type { Layer } from '../../view/layers.ts';
import { xOf, type Moment } from '../../view/moment.ts';
import { COMMON_LOOKS, GOAL_PICTURES } from '../art/index.ts';
import { clockOf } from '../lands/land.ts';
import { SPOT_REACH } from '../rules/goals/spotlight.ts';
import { trailOf } from '../rules/goals/trails.ts';
import type { Plan } from '../rules/plan.ts';
import type { Spell } from '../rules/script.ts';
import type { AdventureState, Flier } from '../rules/state.ts';

const FADE_SECONDS = 0.35;
/** A nest or a spot shows this long before it counts, so that she can set out for it. */
const NOTICE_SECONDS = 0.9;

const presence = (seconds: number, { at, until }: Spell) =>
  ease(seconds, at - NOTICE_SECONDS, at - NOTICE_SECONDS + FADE_SECONDS) *
  ease(seconds, until + FADE_SECONDS, until);

/** What a goal puts in the field: ribbons, nests, eggs in baskets, or a spotlight. */
export function goalLayer(plan: Plan, state: AdventureState, beam = GOAL_PICTURES.spot): Layer {
  const { goal } = plan.script;
  const { groundY, rimY } = state.field;

  switch (goal.kind) {
    case 'trails':
      return { behind: (painter, moment) => drawRibbons(painter, moment, plan, state) };
    case 'spotlight':
      return {
        behind(painter, moment) {
          const seconds = clockOf(plan, state, moment);
          for (const spot of goal.spots) {
            if (presence(seconds, spot) === 0) continue;
            const x = spot.xAt(clamp(seconds, spot.at, spot.until));
            const isHeld = state.baskets.some((basket) => Math.abs(basket.x - x) <= SPOT_REACH);
            const alpha = presence(seconds, spot) * (isHeld ? 1 : 0.7);
            painter.sprite(beam, x, groundY + 22, { pivot: 1, alpha, isUnsmoothed: true });
          }
        },
      };
    case 'eggs':
      return {
        // An egg left in the heap would look like one that is still being carried.
        update(characters) {
          for (const character of characters) {
            if (character.pile[0] === COMMON_LOOKS.egg.picture) character.pile = character.pile.slice(1);
          }
        },
        behind(painter, moment) {
          const seconds = clockOf(plan, state, moment);
          const bob = moment.isMotionReduced ? 0 : Math.abs(Math.sin(moment.time * 5));
          for (const [index, nest] of goal.nests.entries()) {
            const size = presence(seconds, nest);
            if (size === 0) continue;
            const isFilled = state.progress.settled.includes(index);
            const y = rimY - 92;
            painter.sprite(GOAL_PICTURES.glow, nest.x, y, {
              size: 1.6,
              alpha: size * 0.7,
              isUnsmoothed: true,
            });
            painter.sprite(GOAL_PICTURES.nest, nest.x, y, { scaleX: size });
            if (isFilled) painter.sprite(GOAL_PICTURES.chick, nest.x, y - 36 - bob * 10, { scaleX: size });
            else if (state.progress.carrying.length > 0)
              painter.sprite(EFFECTS.arrow, nest.x, y - 58 - bob * 16, { alpha: size });
          }
        },
        before(painter, moment) {
          for (const { basket, lean } of moment.characters) {
            if (!state.progress.carrying.includes(basket.seat)) continue;
            const x = xOf(basket, moment) + lean * 4;
            painter.sprite(COMMON_LOOKS.egg.picture, x, rimY + 6, { pivot: 0.86, angle: -lean * 0.4 });
          }
        },
      };
    default:
      return {};
  }
}

/** A ribbon joins the treats of a trail until it is broken. */
function drawRibbons({ context }: Painter, { lag }: Moment, { script }: Plan, state: AdventureState): void {
  const latest = new Map<number, Flier>();
  context.beginPath();
  for (const flier of state.things) {
    const trail = trailOf(script.drops, flier);
    if (trail === undefined || state.progress.settled.includes(trail)) continue;
    const from = latest.get(trail);
    latest.set(trail, flier);
    if (!from) continue;
    context.moveTo(from.x - from.speedX * lag, from.y - from.speed * lag);
    context.lineTo(flier.x - flier.speedX * lag, flier.y - flier.speed * lag);
  }
  ink(context, PLUM, 10);
  ink(context, '#fff3d6', 5);
}
