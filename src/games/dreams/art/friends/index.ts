import type { Point } from '../../../../sim/game.ts';
import dormouseTail from './dormouse-tail.svg';
import dormouse from './dormouse.svg';
import glad from './eyes-glad.svg';
import open from './eyes-open.svg';
import shut from './eyes-shut.svg';
import quilt from './quilt.svg';

/** Places are in the body's own units, from its middle. */
export interface FriendArt {
  body: string;
  eyes: Point;
  /** What it wags or flaps, from behind its body. The picture's middle is the joint. */
  limb: Point & { picture: string };
}

export const EYES = { open, shut, glad };
export const QUILT = quilt;

export const DORMOUSE: FriendArt = {
  body: dormouse,
  eyes: { x: 0, y: -10 },
  limb: { picture: dormouseTail, x: -32, y: 38 },
};

export const FRIEND_PICTURES = [...Object.values(EYES), quilt, dormouse, dormouseTail];
