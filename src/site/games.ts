import { lazy, type ComponentType } from 'react';
import { BasketBest, BasketPoster } from '../games/basket/screens/Poster.tsx';
import { DreamsBest, DreamsPoster } from '../games/dreams/screens/Poster.tsx';
import { FarmBest, FarmPoster } from '../games/farm/screens/Poster.tsx';

export interface Listing {
  path: string;
  title: string;
  tagline: string;
  Poster: ComponentType;
  Best: ComponentType;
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
    hasPlaces: true,
    Page: lazy(() => import('./BasketPage.tsx')),
  },
  {
    path: '/farm',
    title: 'Flower Farm',
    tagline: 'Let’s grow, grow, grow!',
    Poster: FarmPoster,
    Best: FarmBest,
    Page: lazy(() => import('./FarmPage.tsx')),
  },
  {
    path: '/dreams',
    title: 'In Your Dreams',
    tagline: 'Walk on clouds with a sleepy sheep',
    Poster: DreamsPoster,
    Best: DreamsBest,
    Page: lazy(() => import('./DreamsPage.tsx')),
  },
];
