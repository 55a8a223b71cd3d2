import { TICK_SECONDS } from '../../../sim/game.ts';
import { lerp } from '../../../sim/math.ts';
import type { Character } from '../view/character.ts';
import type { Layer } from '../view/layers.ts';

/** How far from its basket's middle a pet likes to be. */
const HEEL = 98;
const MARGIN = 24;
/** A basket that moves more slowly than this does not send its pet round to its other side. */
const DASH = 400;
const STRIDE = 46;
const CHEER_SECONDS = 0.45;

interface Pet {
  x: number;
  /** Units a second. */
  speed: number;
  /** Of its basket: -1 or 1. */
  side: number;
}

const isCheering = ({ type }: { type: string }) => type === 'streakMilestone' || type === 'powerCaught';

function follow(pet: Pet, { basket }: Character, width: number): void {
  // It trails behind, unless that would put it off the field.
  if (Math.abs(basket.velocity) > DASH) pet.side = -Math.sign(basket.velocity);
  if (Math.min(basket.x, width - basket.x) < HEEL + MARGIN) pet.side = Math.sign(width / 2 - basket.x);
  const x = lerp(pet.x, basket.x + pet.side * HEEL, 4 * TICK_SECONDS);
  pet.speed = (x - pet.x) / TICK_SECONDS;
  pet.x = x;
}

/** Pets keep to the ground, behind the baskets and all that falls. */
export function petLayer(width: number): Layer {
  const pets: Pet[] = [];
  return {
    update(characters) {
      for (const character of characters) {
        const { seat, x } = character.basket;
        const side = seat === 0 ? -1 : 1;
        if (character.outfit.pet)
          follow((pets[seat] ??= { x: x + side * HEEL, speed: 0, side }), character, width);
      }
    },
    behind(painter, { characters, state, time, lag, isMotionReduced }) {
      for (const { basket, outfit, recent } of characters) {
        const pet = pets[basket.seat];
        if (!pet || !outfit.pet) continue;
        const x = pet.x - pet.speed * lag;
        const life = isMotionReduced ? 0 : 1;
        const step = Math.sin((x / STRIDE) * Math.PI) * Math.min(Math.abs(pet.speed) / 160, 1) * life;
        const cheer = Math.sin(Math.min(recent.since(time, isCheering) / CHEER_SECONDS, 1) * Math.PI) * life;
        painter.sprite(outfit.pet, x, state.field.groundY + 3 - Math.abs(step) * 6 - cheer * 14, {
          size: 0.85,
          scaleX: Math.sign(basket.x - pet.x) || 1,
          scaleY: 1 + Math.sin(time * 4) * 0.025 * life,
          angle: step * 0.12,
          pivot: 1,
        });
      }
    },
  };
}
