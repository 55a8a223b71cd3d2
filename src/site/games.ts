import { lazy, type ComponentType } from 'react';
import { SAVES as BASKET_SAVES } from '../games/basket/save.ts';
import { BasketBest, BasketPoster } from '../games/basket/screens/Poster.tsx';
import { SAVES as DREAMS_SAVES } from '../games/dreams/save.ts';
import { DreamsBest, DreamsPoster } from '../games/dreams/screens/Poster.tsx';
import { SAVES as FARM_SAVES } from '../games/farm/save.ts';
import { FarmBest, FarmPoster } from '../games/farm/screens/Poster.tsx';
import type { AnyFormat } from '../runtime/backup.ts';

export interface Listing {
  path: string;
  title: string;
  tagline: string;
  Poster: ComponentType;
  Best: ComponentType;
  saves: readonly AnyFormat[];
  /** The game has addresses of its own below `path`. */
  hasPlaces?: boolean;
  Page: ComponentType;
}

export const GAMES: readonly Listing[] = [
  {
    path: '/basket',
    title: 'The Basket Adventures',
    tagline: 'Catch falling treats in four lands',
    Poster: BasketPoster,
    Best: BasketBest,
    saves: BASKET_SAVES,
    hasPlaces: true,
    Page: lazy(() => import('./BasketPage.tsx')),
  },
  {
    path: '/farm',
    title: 'Flower Farm',
    tagline: 'Let’s grow, grow, grow!',
    Poster: FarmPoster,
    Best: FarmBest,
    saves: FARM_SAVES,
    Page: lazy(() => import('./FarmPage.tsx')),
  },
  {
    path: '/dreams',
    title: 'In Your Dreams',
    tagline: 'Walk on clouds with a sleepy sheep',
    Poster: DreamsPoster,
    Best: DreamsBest,
    saves: DREAMS_SAVES,
    Page: lazy(() => import('./DreamsPage.tsx')),
  },
];
