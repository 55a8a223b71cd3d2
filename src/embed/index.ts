import { GAME_PROPS, ROOM_PROPS, THEME_PROPS } from './attributes.ts';
import { defineGame } from './define-game.ts';

export type * from './types.ts';

// A server has no elements to define.
if (typeof customElements !== 'undefined') {
  defineGame(
    'basket-adventures',
    { ...GAME_PROPS, ...THEME_PROPS },
    async () => (await import('../games/basket/index.tsx')).BasketAdventures,
  );
  defineGame('flower-farm', GAME_PROPS, async () => (await import('../games/farm/index.tsx')).FlowerFarm);
  defineGame(
    'in-your-dreams',
    { ...GAME_PROPS, ...ROOM_PROPS },
    async () => (await import('../games/dreams/index.tsx')).InYourDreams,
  );
}
