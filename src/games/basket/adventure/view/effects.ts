import { burst, type Particle } from '../../../../runtime/canvas/particles.ts';
import { EFFECTS } from '../../art/effects/index.ts';
import { COMMON_LOOKS, GOAL_PICTURES } from '../art/index.ts';
import type { AdventureEvent } from '../rules/events.ts';
import type { Plan } from '../rules/plan.ts';
import type { AdventureState } from '../rules/state.ts';

/** Goals that count something bigger than a treat, and so get a tick for each. */
const TICKED = new Set(['orders', 'trails', 'eggs', 'spotlight']);

const rising = (picture: string, x: number, y: number): Particle => ({
  picture,
  x,
  y,
  speedY: -120,
  life: 0.7,
  scale: [1, 1.5],
});

/** Particles that tell the player how the goal is going. */
export function signsOf(
  event: AdventureEvent,
  { script, level }: Plan,
  { baskets, field }: AdventureState,
): Particle[] {
  const above = field.rimY - 90;
  switch (event.type) {
    case 'counted':
      return TICKED.has(script.goal.kind) ? [rising(GOAL_PICTURES.tick, event.at.x, above - 40)] : [];
    case 'treatTaken': {
      const isForfeit = script.goal.kind === 'only' && level.forfeit > 0 && !event.isWanted;
      return isForfeit ? [rising(GOAL_PICTURES.cross, event.flier.x, above)] : [];
    }
    case 'eggLost':
      // It bounces away whole.
      return baskets
        .filter(({ seat }) => seat === event.seat)
        .map(({ x }) => ({
          picture: COMMON_LOOKS.egg.picture,
          x,
          y: field.rimY - 30,
          speedX: x < field.width / 2 ? -330 : 330,
          speedY: -620,
          gravity: 1100,
          spin: 7,
          life: 1.1,
        }));
    case 'starWon':
      return baskets.map(({ x }) => ({
        picture: GOAL_PICTURES.star,
        x,
        y: above,
        speedY: -260,
        spin: 3,
        life: 0.9,
        scale: [2, 0.6],
        goal: { x: field.width / 2, y: 20 },
      }));
    default:
      return [];
  }
}

/** Particles that only celebrate, which reduced motion leaves out. */
export function flourishesOf(event: AdventureEvent, { baskets, field }: AdventureState): Particle[] {
  const isWin = event.type === 'stopEnded' && event.stars > 0;
  if (!isWin && event.type !== 'boonBegan' && event.type !== 'showerBegan') return [];
  return baskets.flatMap(({ x }) =>
    burst(
      { x, y: field.rimY - 14 },
      [EFFECTS.spark, COMMON_LOOKS.sprinkle.picture],
      isWin ? 22 : 8,
      isWin ? 760 : 460,
    ),
  );
}
