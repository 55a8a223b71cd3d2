import { BasketBest, BasketPoster } from '../games/basket/screens/Poster.tsx';
import { DreamsBest, DreamsPoster } from '../games/dreams/screens/Poster.tsx';
import { FarmBest, FarmPoster } from '../games/farm/screens/Poster.tsx';

/** The lobby's cards. They are apart from the routes so that a game's page need not load the others' pictures. */
export const CARDS = [
  {
    path: '/basket',
    title: 'The Basket Adventures',
    tagline: 'Catch falling treats in four lands',
    Poster: BasketPoster,
    Best: BasketBest,
  },
  {
    path: '/farm',
    title: 'Flower Farm',
    tagline: 'Let’s grow, grow, grow!',
    Poster: FarmPoster,
    Best: FarmBest,
  },
  {
    path: '/dreams',
    title: 'In Your Dreams',
    tagline: 'Walk on clouds with a sleepy sheep',
    Poster: DreamsPoster,
    Best: DreamsBest,
  },
];
