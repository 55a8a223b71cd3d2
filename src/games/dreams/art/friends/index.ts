import type { Point } from '../../../../sim/game.ts';
import type { Friend } from '../../rules/room/friend-kinds.ts';
import cuckooKey from './cuckoo-key.svg';
import cuckoo from './cuckoo.svg';
import dormouseTail from './dormouse-tail.svg';
import dormouse from './dormouse.svg';
import elephantHat from './elephant-hat.svg';
import elephant from './elephant.svg';
import glad from './eyes-glad.svg';
import open from './eyes-open.svg';
import shut from './eyes-shut.svg';
import jellyCherry from './jelly-cherry.svg';
import jelly from './jelly.svg';
import narwhalTail from './narwhal-tail.svg';
import narwhal from './narwhal.svg';
import owlWing from './owl-wing.svg';
import owl from './owl.svg';
import quilt from './quilt.svg';
import rabbitEar from './rabbit-ear.svg';
import rabbit from './rabbit.svg';
import snore from './snore.svg';
import spout from './spout.svg';
import thought from './thought.svg';

/** Places are in the body's own units, from its middle, which is 50 above the ground. */
interface FriendArt {
  body: string;
  eyes: Point;
  /** What it wags or flaps, from behind its body. The picture's middle is the joint. */
  limb: Point & { picture: string };
}

export const FRIENDS: Record<Friend, FriendArt> = {
  narwhal: { body: narwhal, eyes: { x: 7, y: -2 }, limb: { picture: narwhalTail, x: -40, y: 28 } },
  jelly: { body: jelly, eyes: { x: 0, y: -5 }, limb: { picture: jellyCherry, x: 0, y: -42 } },
  rabbit: { body: rabbit, eyes: { x: 0, y: -7 }, limb: { picture: rabbitEar, x: 16, y: -30 } },
  elephant: { body: elephant, eyes: { x: 0, y: -13 }, limb: { picture: elephantHat, x: 4, y: -40 } },
  owl: { body: owl, eyes: { x: 0, y: -14 }, limb: { picture: owlWing, x: 36, y: 14 } },
  cuckoo: { body: cuckoo, eyes: { x: 4, y: -13 }, limb: { picture: cuckooKey, x: -36, y: -4 } },
  dormouse: { body: dormouse, eyes: { x: 0, y: -10 }, limb: { picture: dormouseTail, x: -32, y: 38 } },
};

export const EYES = { open, shut, glad };
export const PROPS = { quilt, snore, spout, thought };

export const FRIEND_PICTURES: readonly string[] = [
  ...Object.values(FRIENDS).flatMap(({ body, limb }) => [body, limb.picture]),
  ...Object.values(EYES),
  ...Object.values(PROPS),
];
