// What the album's cards show and say.
import type { Kind } from '../../rules/kinds.ts';
import type { Album } from '../../save.ts';
import { ANIMAL_ART } from '../art/animals/index.ts';
import { BLOOMS } from '../art/blooms.ts';
import { DECORATION_STILLS } from '../art/stills.ts';
import { LIKES, type Animal } from '../rules/animals.ts';
import { rareOf, RECIPES, type Cross, type Flower, type Pair } from '../rules/flowers.ts';
import type { Decoration } from '../rules/goods.ts';
import type { Home } from '../rules/home.ts';

export interface Finds {
  home: Home;
  album: Pick<Album, 'usual'>;
}

/** One of the small pictures under a card. */
export type Clue = { flower: Flower; isSecret: boolean } | { decoration: Decoration };

export interface Entry {
  isFound: boolean;
  name: string;
  clues: Clue[];
  /** All of the card, for a voice or a screen reader. */
  words: string;
}

const isAtHome = ({ flowers }: Home, kind: Kind) => Boolean(flowers[kind]) || Boolean(flowers[rareOf(kind)]);
const knows = ({ home, album }: Finds, kind: Kind) => isAtHome(home, kind) || Boolean(album.usual[kind]);

/** The recipe that she is nearest to: what she has at home counts for more than what she has only grown. */
function hintFor(cross: Cross, finds: Finds): Pair {
  const worth = (kind: Kind) => (knows(finds, kind) ? 2 : 0) + (isAtHome(finds.home, kind) ? 1 : 0);
  const nearness = ([one, other]: Pair) => worth(one) + worth(other);
  return RECIPES[cross].reduce((best, pair) => (nearness(pair) > nearness(best) ? pair : best));
}

function hintWords([one, other]: readonly string[]): string {
  if (other) return `Not found yet. Plant ${one} beside ${other}, and water them.`;
  return one
    ? `Not found yet. It needs ${one}, and a flower that you have not grown.`
    : 'Not found yet. It needs two flowers that you have not grown.';
}

export function crossEntry(cross: Cross, finds: Finds): Entry {
  const { name } = BLOOMS[cross];
  const used = finds.home.crosses[cross]?.[0];
  // One that came in a parcel is hers, though she has yet to make it.
  const isFound = used !== undefined || Boolean(finds.home.flowers[cross]);
  const clues = (used ?? hintFor(cross, finds)).map((kind) => ({
    flower: kind,
    isSecret: !isFound && !knows(finds, kind),
  }));
  const parents = clues.filter(({ isSecret }) => !isSecret).map(({ flower }) => BLOOMS[flower].name);
  const words = isFound ? `${name}. It grows from ${parents[0]} and ${parents[1]}.` : hintWords(parents);
  return { isFound, name, clues, words };
}

export function animalEntry(animal: Animal, { home }: Finds): Entry {
  const { name } = ANIMAL_ART[animal];
  const { flowers, decorations } = LIKES[animal];
  const isFound = home.animals.includes(animal);
  const likes = [
    ...flowers.map((flower) => BLOOMS[flower].name),
    ...decorations.map((decoration) => DECORATION_STILLS[decoration].name),
  ].join(', ');
  return {
    isFound,
    name,
    clues: [
      ...flowers.map((flower) => ({ flower, isSecret: false })),
      ...decorations.map((decoration) => ({ decoration })),
    ],
    words: isFound ? `${name}. It lives with you, and likes: ${likes}.` : `Who is this? It likes: ${likes}.`,
  };
}
