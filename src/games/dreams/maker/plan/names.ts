// A room is named from these and nothing else, so that a link can carry nothing personal or unkind.
// Links and saves hold the ids, so none may be changed or taken away.

export const MOODS = {
  wobbly: 'Wobbly',
  sleepy: 'Sleepy',
  bouncy: 'Bouncy',
  sparkly: 'Sparkly',
  windy: 'Windy',
  spooky: 'Spooky',
  tiny: 'Tiny',
  giant: 'Giant',
  speedy: 'Speedy',
  secret: 'Secret',
};

export const STUFFS = {
  biscuit: 'Biscuit',
  cloud: 'Cloud',
  pillow: 'Pillow',
  star: 'Star',
  moon: 'Moon',
  feather: 'Feather',
  bubble: 'Bubble',
  sock: 'Sock',
  jelly: 'Jelly',
  rainbow: 'Rainbow',
};

export const PLACES = {
  castle: 'Castle',
  tower: 'Tower',
  cave: 'Cave',
  island: 'Island',
  bridge: 'Bridge',
  maze: 'Maze',
  garden: 'Garden',
  mountain: 'Mountain',
  forest: 'Forest',
  ship: 'Ship',
};

/** Ids of three picture words: what it is like, what it is made of, and what it is. */
export type PlanName = readonly [keyof typeof MOODS, keyof typeof STUFFS, keyof typeof PLACES];

export const NAME_WORDS = [MOODS, STUFFS, PLACES] as const;

export function nameOf([mood, stuff, place]: PlanName): string {
  return `The ${MOODS[mood]} ${STUFFS[stuff]} ${PLACES[place]}`;
}

/** The name that these words are, if they are one. */
export function nameIn(text: string): PlanName | undefined {
  const [, mood = '', stuff = '', place = ''] =
    /^the\s+(\w+)\s+(\w+)\s+(\w+)$/.exec(text.toLowerCase()) ?? [];
  return isIn(MOODS, mood) && isIn(STUFFS, stuff) && isIn(PLACES, place) ? [mood, stuff, place] : undefined;
}

function isIn<Words extends object>(words: Words, id: PropertyKey): id is keyof Words {
  return Object.hasOwn(words, id);
}
