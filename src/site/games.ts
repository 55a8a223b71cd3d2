import { lazy, type ComponentType } from 'react';
import { SAVES as BASKET_SAVES } from '../games/basket/save.ts';
import { SAVES as DREAMS_SAVES } from '../games/dreams/save.ts';
import { SAVES as FARM_SAVES } from '../games/farm/save.ts';
import type { AnyFormat } from '../runtime/backup.ts';

export interface Listing {
  path: string;
  saves: readonly AnyFormat[];
  /** The game has addresses of its own below `path`. */
  hasPlaces?: boolean;
  Page: ComponentType;
}

export const GAMES: readonly Listing[] = [
  {
    path: '/basket',
    saves: BASKET_SAVES,
    hasPlaces: true,
    Page: lazy(() => import('./BasketPage.tsx')),
  },
  {
    path: '/farm',
    saves: FARM_SAVES,
    Page: lazy(() => import('./FarmPage.tsx')),
  },
  {
    path: '/dreams',
    saves: DREAMS_SAVES,
    Page: lazy(() => import('./DreamsPage.tsx')),
  },
];
