import asleep from './asleep.svg';
import ending from './ending.svg';
import nightmares from './nightmares.svg';
import settingOut from './setting-out.svg';
import stolen from './stolen.svg';

/** These have no size of their own. A view box is what must show, and its scene runs on to fill any shape. */
export const STORY = { settingOut, asleep, nightmares, ending, stolen };
