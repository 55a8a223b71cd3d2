// The hats and costumes. Away from home, `useWardrobe` downloads them only when one is worn.
import { COSTUMES, HATS, type Costume, type Hat } from '../../rules/goods.ts';
import { COSTUME_ART } from './costumes/index.ts';
import { HAT_ART } from './hats/index.ts';
import { costumeStill, hatStill } from './stills.ts';

export { dressed } from './dress.ts';
export { portraitOf } from './stills.ts';

/** Each by itself, in a square picture. */
export const WEARABLES = Object.fromEntries([
  ...HATS.map((hat) => [hat, { picture: hatStill(HAT_ART[hat]) }]),
  ...COSTUMES.map((costume) => [costume, { picture: costumeStill(COSTUME_ART[costume]) }]),
]) as Record<Hat | Costume, { picture: string }>;

/** Every part that `dressed` may put on a farmer. */
export const WARDROBE_PICTURES: readonly string[] = [
  ...Object.values(HAT_ART).flatMap(({ hat, brim }) => [hat, brim]),
  ...Object.values(COSTUME_ART).flatMap(({ body, sleeve, leg }) => [body, sleeve, leg]),
];
