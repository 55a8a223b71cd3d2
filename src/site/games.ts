import { lazy, type ComponentType } from 'react';
import { BasketBest, BasketPoster } from '../games/basket/screens/Poster.tsx';

export interface Listing {
  path: string;
  title: string;
  tagline: string;
  Poster: ComponentType;
  Best: ComponentType;
  /** Shown at `path` and below it. */
  Page: ComponentType;
}

export const GAMES: readonly Listing[] = [
  {
    path: '/basket',
    title: 'The Basket Adventures',
    tagline: 'Catch falling treats in four lands',
    Poster: BasketPoster,
    Best: BasketBest,
    Page: lazy(() => import('./BasketPage.tsx')),
  },
];
