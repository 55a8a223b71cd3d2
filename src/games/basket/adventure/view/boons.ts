import { dial, GOLD, ink, PLUM } from '../../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { TICK_SECONDS } from '../../../../sim/game.ts';
import { lerp } from '../../../../sim/math.ts';
import type { Layer } from '../../view/layers.ts';
import { xOf, type Moment } from '../../view/moment.ts';
import { COMMON_LOOKS } from '../art/index.ts';
import { BOON_SECONDS, BOONS, WIDE } from '../rules/boons.ts';
import type { AdventureState } from '../rules/state.ts';

const RIPPLES = 3;
const BADGE = { across: 46, up: 104, radius: 24 };

/** A basket swells while it is wide, and ripples while it is a magnet. A badge over it runs down for each. */
export function boonLayer({ boons, field }: AdventureState): Layer {
  return {
    update(characters) {
      for (const character of characters)
        character.girth = lerp(character.girth, boons.wide > 0 ? WIDE : 1, 0.2);
    },
    behind(painter, moment) {
      if (boons.magnet === 0) return;
      for (const { basket } of moment.characters)
        drawRipples(painter, moment, xOf(basket, moment), field.rimY);
    },
    before(painter, moment) {
      const { context } = painter;
      for (const { basket } of moment.characters) {
        for (const [index, boon] of BOONS.entries()) {
          if (boons[boon] === 0) continue;
          const [x, y] = [xOf(basket, moment) + (index ? 1 : -1) * BADGE.across, field.rimY - BADGE.up];
          const share = (boons[boon] * TICK_SECONDS) / BOON_SECONDS;
          painter.sprite(COMMON_LOOKS[boon].picture, x, y, { size: 0.42 });
          dial(context, x, y, BADGE.radius, share);
          ink(context, PLUM, 8);
          ink(context, GOLD, 4);
        }
      }
    },
  };
}

function drawRipples({ context }: Painter, { time, isMotionReduced }: Moment, x: number, y: number): void {
  for (let ripple = 0; ripple < RIPPLES; ripple++) {
    const along = (((isMotionReduced ? 0.5 : time * 2) + ripple) % RIPPLES) / RIPPLES;
    context.globalAlpha = Math.sin(along * Math.PI) * 0.7;
    context.beginPath();
    context.arc(x, y, lerp(240, 70, along), -2.5, -0.64);
    ink(context, '#ff9aa8', 6);
  }
  context.globalAlpha = 1;
}
