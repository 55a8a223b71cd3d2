export const KINDS = [
  'daisy',
  'tulip',
  'cactus',
  'bluebell',
  'rose',
  'lavender',
  'sunflower',
  'moonflower',
] as const;

export type Kind = (typeof KINDS)[number];

export interface Traits {
  price: number;
  /** Sparkles a second from a watered flower, by day and at dusk. */
  rate: { day: number; dusk: number };
  /** Seconds for the seed, and again for the sapling, until it asks for water. */
  growSeconds: number;
  /** Seconds that a flower's drink lasts. */
  drinkSeconds: number;
}

export const TRAITS: Record<Kind, Traits> = {
  daisy: { price: 0, rate: { day: 1, dusk: 1 }, growSeconds: 3.5, drinkSeconds: 13 },
  tulip: { price: 100, rate: { day: 1.6, dusk: 1.6 }, growSeconds: 1, drinkSeconds: 12 },
  cactus: { price: 350, rate: { day: 2.3, dusk: 2.3 }, growSeconds: 6, drinkSeconds: 45 },
  bluebell: { price: 650, rate: { day: 2, dusk: 2 }, growSeconds: 3.5, drinkSeconds: 16 },
  rose: { price: 2000, rate: { day: 3.6, dusk: 3.6 }, growSeconds: 4.5, drinkSeconds: 6 },
  lavender: { price: 3200, rate: { day: 1.2, dusk: 1.2 }, growSeconds: 4, drinkSeconds: 16 },
  sunflower: { price: 5000, rate: { day: 3.6, dusk: 1 }, growSeconds: 5, drinkSeconds: 13 },
  moonflower: { price: 6000, rate: { day: 0.6, dusk: 4.4 }, growSeconds: 3, drinkSeconds: 15 },
};

// What makes each kind more than its numbers. The cactus also shrugs off heat.
/** Added to a daisy's rate for each other kind in bloom. */
export const DAISY_PER_FRIEND = 0.35;
/** A visitor's gift is this many times bigger on a tulip. */
export const TULIP_GIFT = 4;
/** A drink lasts this many times longer beside a bluebell. */
export const BLUEBELL_DAMP = 2;
/** Flowers beside lavender sparkle this many times faster. Two lavenders do no more than one. */
export const LAVENDER_BOOST = 1.35;
