import type { Ambient } from '../../../runtime/canvas/ambience.ts';
import type { FieldShape } from '../../../sim/field.ts';
import type { Point } from '../../../sim/game.ts';

/** Pictures are SVG addresses, sized in field units. A plant's pictures stand on the middle of their bottom edge. */
/** All that a menu shows of a flower, apart from the rest so that a first screen does not wait for that. */
export interface GrownArt {
  stem: { watered: string };
  /** Where the head's centre goes on each stem, from the stem's foot. Up is negative. */
  neck: { watered: Point; thirsty: Point };
  /** Centred, and without a face. */
  head: { usual: string; rare: string };
  /** Where the shared face goes on the head, and how big. */
  face: Point & { size: number };
}

export interface FlowerArt extends GrownArt {
  seed: string;
  sapling: { watered: string; thirsty: string };
  stem: { watered: string; thirsty: string };
  /** One petal, for confetti. */
  petal: string;
}

export type Eyes = 'open' | 'shut' | 'happy' | 'puzzled';
export type Mouth = 'smile' | 'grin' | 'oh';
type Part = 'shadow' | 'leg' | 'body' | 'sleeve' | 'forearm' | 'puff' | 'head' | 'brim' | 'hat';

export interface FarmerArt {
  /** Each is centred on the point it turns about: a limb on its joint, a tool on its grip. */
  parts: Record<Part | 'can' | 'trowel' | 'pouch', string>;
  eyes: Record<Eyes, string>;
  mouths: Record<Mouth, string>;
  /** From her feet to the top of her hat. */
  height: number;
}

/** How the one garden looks in one weather, or at dusk. */
export interface LightArt {
  /** Opaque, and drawn behind the garden with the middles of their top edges together. */
  sky: string;
  /** The sun or moon where it stands still, in a picture of the sky's size. */
  orb?: string;
  /** A colour that the garden is multiplied by. */
  tint: string;
  /** Whether the garden's lamps are lit. */
  isLit: boolean;
  ambience: Record<FieldShape, readonly Ambient[]>;
}
