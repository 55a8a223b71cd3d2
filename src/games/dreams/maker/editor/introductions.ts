import type { Remark } from './needs.ts';
import type { Piece } from './piece.ts';

/** By symbol, for the pieces that a picture and a name do not explain. */
const INTRODUCTIONS: Partial<Record<string, string>> = {
  '=': 'A shelf. Jump up through it.',
  B: 'A biscuit crumbles, and grows back.',
  X: 'A toy block breaks to the pillow.',
  b: 'A flying bed. Drag the knob of its track.',
  R: 'A toy train. Give it a long, flat floor.',
  '+': 'A bubble gives your clouds back.',
  K: 'With a key in the room, the way out waits for it.',
  '?': 'A sign. Tap it to choose its words.',
  g: 'A Pillow Guard is bopped from above or behind.',
  e: 'A Cloud Gobbler eats clouds.',
  n: 'A Tiptoe moves while nobody looks.',
  '%': 'No cloud can be made in fog.',
  G: 'A sun gate opens when its hook holds a cloud.',
  o: 'A hook holds a cloud, and works a gate.',
  H: 'A moon gate shuts when its hook holds a cloud.',
  F: 'A fight gate opens when the nightmares are gone.',
  L: 'A moonflower opens in a cloud’s light.',
  _: 'A shadow cat melts in a cloud’s light.',
  l: 'A moth carries a lantern.',
  N: 'The owl makes its page dark.',
  $: 'The Little Bear runs after you.',
  V: 'Tick and tock blocks take turns to be there.',
  v: 'Tick and tock blocks take turns to be there.',
  U: 'An hourglass turns the room over.',
  '&': 'The room keeps turning over until the great bell is rung.',
  '!': 'Ring all the bells at once to open a sun gate.',
  '@': 'Bat the ball from hoop to hoop, and on to a bell.',
};

/** What the workshop says of a piece as it comes out of the toy box. */
export function introductionOf({ symbol, picture, name }: Piece): Remark {
  return { picture, words: INTRODUCTIONS[symbol] ?? name };
}
