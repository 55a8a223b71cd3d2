// A room is named from these and nothing else, so that a link can carry nothing personal or unkind.
// Links and saves hold the ids, so none may be changed or taken away.

export const MOODS = [
  'wobbly',
  'sleepy',
  'bouncy',
  'sparkly',
  'windy',
  'spooky',
  'tiny',
  'giant',
  'speedy',
  'secret',
] as const;
export const STUFFS = [
  'biscuit',
  'cloud',
  'pillow',
  'star',
  'moon',
  'feather',
  'bubble',
  'sock',
  'jelly',
  'rainbow',
] as const;
export const PLACES = [
  'castle',
  'tower',
  'cave',
  'island',
  'bridge',
  'maze',
  'garden',
  'mountain',
  'forest',
  'ship',
] as const;

/** Ids of three picture words: what it is like, what it is made of, and what it is. */
export type PlanName = readonly [(typeof MOODS)[number], (typeof STUFFS)[number], (typeof PLACES)[number]];

/** As a room's text has it, which is the same in every language. */
export function nameToText(name: PlanName): string {
  return `The ${name.map((id) => id.charAt(0).toUpperCase() + id.slice(1)).join(' ')}`;
}

/** The name that this text is, if it is one. */
export function nameFromText(text: string): PlanName | undefined {
  const [, ...words] = /^the\s+(\w+)\s+(\w+)\s+(\w+)$/.exec(text.toLowerCase()) ?? [];
  const mood = MOODS.find((id) => id === words[0]);
  const stuff = STUFFS.find((id) => id === words[1]);
  const place = PLACES.find((id) => id === words[2]);
  return mood && stuff && place && [mood, stuff, place];
}
