// What the album's cards show and say.
import type { Kind } from '../../rules/kinds.ts';
import type { Album } from '../../save.ts';
import { LIKES, type Animal } from '../rules/animals.ts';
import { rareOf, RECIPES, type Cross, type Flower, type Pair } from '../rules/flowers.ts';
import type { Decoration } from '../rules/goods.ts';
import type { Home } from '../rules/home.ts';
import { nameOfFlower, type Wording } from '../wording.ts';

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

function hintWords([one, other]: readonly string[], { t }: Wording): string {
  if (!one) return t('home.album.knowsNeither');
  return other ? t('home.album.knowsBoth', { one, other }) : t('home.album.knowsOne', { one });
}

/** One that came in a parcel is hers, though she has yet to make it. */
export const hasFound = ({ crosses, flowers }: Home, cross: Cross) =>
  Boolean(crosses[cross]?.length) || Boolean(flowers[cross]);

export function crossEntry(cross: Cross, finds: Finds, wording: Wording): Entry {
  const name = nameOfFlower(wording, cross);
  const used = finds.home.crosses[cross]?.[0];
  const isFound = hasFound(finds.home, cross);
  const clues = (used ?? hintFor(cross, finds)).map((kind) => ({
    flower: kind,
    isSecret: !isFound && !knows(finds, kind),
  }));
  const parents = clues
    .filter(({ isSecret }) => !isSecret)
    .map(({ flower }) => nameOfFlower(wording, flower));
  const [one = '', other = ''] = parents;
  const words = isFound
    ? wording.t('home.album.cross', { flower: name, one, other })
    : hintWords(parents, wording);
  return { isFound, name, clues, words };
}

export function animalEntry(animal: Animal, { home }: Finds, wording: Wording): Entry {
  const { t } = wording;
  const name = t(`home.animals.${animal}`);
  const { flowers, decorations } = LIKES[animal];
  const isFound = home.animals.includes(animal);
  const likes = [
    ...flowers.map((flower) => nameOfFlower(wording, flower)),
    ...decorations.map((decoration) => t(`home.goods.${decoration}`)),
  ].join(', ');
  return {
    isFound,
    name,
    clues: [
      ...flowers.map((flower) => ({ flower, isSecret: false })),
      ...decorations.map((decoration) => ({ decoration })),
    ],
    words: isFound ? t('home.album.animal', { animal: name, likes }) : t('home.album.stranger', { likes }),
  };
}
