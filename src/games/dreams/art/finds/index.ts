import starEmpty from '../../../../shell/art/star-empty.svg';
import star from '../../../../shell/art/star.svg';
import type { Find } from '../../rules/room/finds.ts';
import featherEmpty from './feather-empty.svg';
import feather from './feather.svg';
import friendEmpty from './friend-empty.svg';
import friend from './friend.svg';
import moonEmpty from './moon-empty.svg';
import moon from './moon.svg';
import starLock from './star-lock.svg';

export const FIND_ART = { feather, featherEmpty, moon, moonEmpty, friend, friendEmpty, starLock };

export const FIND_PICTURES: Record<Find['kind'], string> = { star, moon, feather, friend };

/** The empty shape of each, wherever one is still to be found. */
export const MISSING_PICTURES: Record<Find['kind'], string> = {
  star: starEmpty,
  moon: moonEmpty,
  feather: featherEmpty,
  friend: friendEmpty,
};
