import type { Game } from '../shell/mount/game.ts';
import { GAMES } from './games.ts';

export interface Page {
  path: string;
  title: string;
  description: string;
  /** The lazy modules under src that draw it, for its HTML to preload. */
  modules: string[];
}

/** The most particular part first, the arcade's name last. */
export function fullTitle(...parts: string[]): string {
  return [...parts, 'Daydream Arcade'].join(' · ');
}

export function pathOf({ id }: Game, below?: string | null): string {
  return below ? `/${id}/${below}` : `/${id}`;
}

const moduleOf = ({ id }: Game) => `games/${id}/index.tsx`;

function pagesOf(game: Game): Page[] {
  const { title, description, themes = {}, places = {} } = game;
  const page = { path: pathOf(game), title: fullTitle(title), description, modules: [moduleOf(game)] };
  return [
    page,
    ...Object.entries(themes).map(([theme, name]) => ({
      ...page,
      path: pathOf(game, theme),
      title: fullTitle(name, title),
      description: `${name}: ${description}`,
    })),
    ...Object.entries(places).map(([name, place]) => ({
      path: pathOf(game, name),
      title: fullTitle(place.title, title),
      description: place.description,
      modules: [...page.modules, `games/${game.id}/${place.module}`],
    })),
  ];
}

/** Every address of the site. The build writes HTML for each, and the running site takes its titles here. */
export const PAGES: readonly Page[] = [
  {
    path: '/',
    title: fullTitle(),
    description: 'Cosy browser games for children and their families. No ads, no accounts, no tracking.',
    modules: ['site/Lobby.tsx'],
  },
  ...GAMES.flatMap(pagesOf),
  {
    path: '/embed',
    title: fullTitle('Put a game on your page'),
    description: 'Each game is a React component that you can add to a page of your own.',
    modules: ['site/embed/EmbedPage.tsx', ...GAMES.map(moduleOf)],
  },
];

export const NOT_FOUND: Page = {
  path: '/404',
  title: fullTitle('Page not found'),
  description: 'There is no page at this address.',
  modules: [],
};

/** Like the router, it minds neither letter case nor a trailing slash. */
export function pageAt(pathname: string): Page {
  const path = pathname.toLowerCase().replace(/(.)\/$/, '$1');
  return PAGES.find((page) => page.path === path) ?? NOT_FOUND;
}
