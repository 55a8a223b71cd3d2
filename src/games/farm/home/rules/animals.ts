import type { Flower } from './flowers.ts';
import type { Decoration } from './goods.ts';

/** Those who may come to live at home. These names are saved. */
export const ANIMALS = [
  'ladybird',
  'frog',
  'mouse',
  'tortoise',
  'goldfinch',
  'squirrel',
  'fox',
  'hummingbird',
  'owl',
  'deer',
] as const;

export type Animal = (typeof ANIMALS)[number];

/** Each comes once all that it likes is in the garden, and then stays for good. */
export const LIKES: Record<Animal, { flowers: readonly Flower[]; decorations: readonly Decoration[] }> = {
  ladybird: { flowers: ['daisy'], decorations: [] },
  frog: { flowers: [], decorations: ['pond'] },
  mouse: { flowers: ['poppy'], decorations: ['toadstools'] },
  tortoise: { flowers: ['cactus'], decorations: ['stones'] },
  goldfinch: { flowers: ['sunflower'], decorations: ['birdbath'] },
  squirrel: { flowers: [], decorations: ['oak'] },
  fox: { flowers: ['foxglove'], decorations: ['strawberries'] },
  hummingbird: { flowers: ['paradise', 'firelily'], decorations: [] },
  owl: { flowers: ['moonflower'], decorations: ['lantern'] },
  deer: { flowers: ['snowdrop'], decorations: ['appleTree'] },
};
