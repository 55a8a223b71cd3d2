import type { Game } from '../shell/mount/game.ts';
import { GAMES } from './games.ts';

export interface Page {
  path: string;
  /** The game that it shows, whose words name it. */
  game?: Game;
  /** The keys of its title's parts, the most particular first. */
  title: string[];
  description: string;
  /** The lazy modules under src that draw it, for its HTML to preload. */
  modules: string[];
  /** The games' words that it begins with, each a whole catalogue or one section. */
  words: string[];
}

/** The arcade's name comes last, and is the same in every language. */
export function fullTitle(parts: string[]): string {
  return [...parts, 'Daydream Arcade'].join(' · ');
}

export function pathOf({ id }: Game, below?: string | null): string {
  return below ? `/${id}/${below}` : `/${id}`;
}

const moduleOf = ({ id }: Game) => `games/${id}/index.tsx`;
const cardPartOf = ({ id }: Game) => `${id}/card`;

function pagesOf(game: Game): Page[] {
  const { themes = [], places = {} } = game;
  const page = {
    path: pathOf(game),
    game,
    title: ['card.title'],
    description: 'card.description',
    modules: [moduleOf(game)],
    words: [cardPartOf(game), game.id],
  };
  return [
    page,
    ...themes.map((theme) => ({
      ...page,
      path: pathOf(game, theme),
      title: [`card.themes.${theme}`, ...page.title],
    })),
    ...Object.entries(places).map(([name, module]) => ({
      ...page,
      path: pathOf(game, name),
      title: [`card.places.${name}.title`, ...page.title],
      description: `card.places.${name}.description`,
      modules: [...page.modules, `games/${game.id}/${module}`],
    })),
  ];
}

/** Every address of the site. The build writes HTML for each, and the running site takes its titles here. */
export const PAGES: readonly Page[] = [
  {
    path: '/',
    title: [],
    description: 'pages.lobby.description',
    modules: ['site/Lobby.tsx'],
    words: GAMES.map(cardPartOf),
  },
  ...GAMES.flatMap(pagesOf),
  {
    path: '/embed',
    title: ['pages.embed.title'],
    description: 'pages.embed.description',
    modules: ['site/embed/EmbedPage.tsx', ...GAMES.map(moduleOf)],
    words: GAMES.flatMap((game) => [cardPartOf(game), game.id]),
  },
];

export const NOT_FOUND: Page = {
  path: '/404',
  title: ['pages.notFound.title'],
  description: 'pages.notFound.description',
  modules: [],
  words: [],
};

/** Like the router, it minds neither letter case nor a trailing slash. */
export function pageAt(pathname: string): Page {
  const path = pathname.toLowerCase().replace(/(.)\/$/, '$1');
  return PAGES.find((page) => page.path === path) ?? NOT_FOUND;
}
