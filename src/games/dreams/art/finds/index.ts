import featherEmpty from './feather-empty.svg';
import feather from './feather.svg';
import friendEmpty from './friend-empty.svg';
import moonEmpty from './moon-empty.svg';
import moon from './moon.svg';
import starLock from './star-lock.svg';

export const FIND_ART = { feather, featherEmpty, moon, moonEmpty, friendEmpty, starLock };
