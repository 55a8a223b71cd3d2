import asleep from './asleep.svg';
import ending from './ending.svg';
import nightmares from './nightmares.svg';
import settingOut from './setting-out.svg';
import tall from './start-tall.svg';
import wide from './start-wide.svg';
import stolen from './stolen.svg';

export const NIGHT_SKY = { wide, tall };
export const STORY = { asleep, stolen, nightmares, settingOut, ending };
