import { distance } from '../../../../../sim/box.ts';
import type { Point } from '../../../../../sim/game.ts';
import { ease } from '../../../../../sim/math.ts';
import type { Field } from '../../../rules/field.ts';
import { wave } from '../../rules/flights.ts';
import type { Conditions, Drop, Script, Spell } from '../../rules/script.ts';
import type { ShowScript } from '../show/act.ts';

/** A light, which shines through its spell. */
export interface Lamp extends Spell {
  kind: 'lantern' | 'wisp' | 'firefly' | 'glare' | 'spell';
  reach: number;
  placeAt: (seconds: number) => Point;
}

export interface DarkScript extends ShowScript {
  lamps: readonly Lamp[];
  /** How far each basket's own lantern shines. */
  reach: number;
  light: NonNullable<Script['light']>;
}

/** The middle of a basket's light is this far above its rim. */
export const LANTERN_HEIGHT = 70;
/** Far enough to show poison for a second before it lands. The upright field's falls faster. */
const BASKET_REACH = { wide: 230, tall: 300 };
/** Hanging lanterns are this far down the drop to the rims. */
export const LANTERN_LEVEL = 0.36;
const KINDLE_SECONDS = 0.4;
const ALL_NIGHT: Spell = { at: -1, until: Infinity };

export function brightnessOf({ at, until }: Spell, seconds: number): number {
  return ease(Math.min(seconds - at, until - seconds), 0, KINDLE_SECONDS);
}

const shine = (from: Point, reach: number, point: Point) => ease(distance(from, point), reach, reach * 0.72);

export function dark(
  { field, shape }: Conditions,
  lamps: Lamp[],
): Pick<DarkScript, 'lamps' | 'reach' | 'light'> {
  const reach = BASKET_REACH[shape];
  return {
    lamps,
    reach,
    light(seconds, point, baskets) {
      let light = 0;
      for (const { x } of baskets) light += shine({ x, y: field.rimY - LANTERN_HEIGHT }, reach, point);
      for (const lamp of lamps) {
        const brightness = brightnessOf(lamp, seconds);
        if (brightness > 0) light += brightness * shine(lamp.placeAt(seconds), lamp.reach, point);
      }
      return Math.min(light, 1);
    },
  };
}

/** How a lantern swings: a share of the field's width to each side, and the seconds there and back. */
interface Swing {
  by: number;
  seconds: number;
}

/** A lantern on a long cord. */
export function lantern(field: Field, x: number, swing: Swing, spell: Spell = ALL_NIGHT): Lamp {
  return {
    ...spell,
    kind: 'lantern',
    reach: 135,
    placeAt(seconds) {
      const out = swing.by * field.width * wave(seconds / swing.seconds);
      return { x: x + out, y: field.rimY * LANTERN_LEVEL - (out * out) / 900 };
    },
  };
}

/** A firefly that goes with a thing all the way down. */
export function firefly({ at, seconds, path }: Drop): Lamp {
  return { kind: 'firefly', at, until: at + seconds, reach: 62, placeAt: (now) => path(now - at, 0) };
}
