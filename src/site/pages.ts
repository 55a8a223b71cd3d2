import { LAND_NAMES, LANDS } from '../games/basket/lands.ts';

export interface Page {
  path: string;
  title: string;
  description: string;
  /** The lazy module under src/site that draws it, for its HTML to preload. */
  module?: string;
}

/** The most particular part first, the arcade's name last. */
export function fullTitle(...parts: string[]): string {
  return [...parts, 'Daydream Arcade'].join(' · ');
}

/** Every address of the site. The build writes HTML for each, and the running site takes its titles here. */
export const PAGES: readonly Page[] = [
  {
    path: '/',
    title: fullTitle(),
    description: 'Cosy browser games for children and their families. No ads, no accounts, no tracking.',
    module: 'Lobby.tsx',
  },
  {
    path: '/basket',
    title: fullTitle('The Basket Adventures'),
    description: 'Choose one of four lands, catch the falling treats and keep clear of the poison.',
    module: 'BasketPage.tsx',
  },
  ...LANDS.map((land) => ({
    path: `/basket/${land}`,
    title: fullTitle(LAND_NAMES[land], 'The Basket Adventures'),
    description: `Catch the falling treats of ${LAND_NAMES[land]}, and last as long as you can.`,
    module: 'BasketPage.tsx',
  })),
  {
    path: '/farm',
    title: fullTitle('Flower Farm'),
    description: 'Plant, water and collect flowers through a season in your own garden.',
    module: 'FarmPage.tsx',
  },
  {
    path: '/dreams',
    title: fullTitle('In Your Dreams'),
    description: 'Walk on clouds with P.J., a sleepy sheep, and win back his magic blanket.',
    module: 'DreamsPage.tsx',
  },
  {
    path: '/embed',
    title: fullTitle('Put a game on your page'),
    description: 'Each game is a React component that you can add to a page of your own.',
    module: 'embed/EmbedPage.tsx',
  },
];

export const NOT_FOUND: Page = {
  path: '/404',
  title: fullTitle('Page not found'),
  description: 'There is no page at this address.',
};

/** Like the router, it minds neither letter case nor a trailing slash. */
export function pageAt(pathname: string): Page {
  const path = pathname.toLowerCase().replace(/(.)\/$/, '$1');
  return PAGES.find((page) => page.path === path) ?? NOT_FOUND;
}
