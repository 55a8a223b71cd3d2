import chevron from './chevron.svg';
import gust from './gust.svg';
import puffIn from './puff-in.svg';
import puffOut from './puff-out.svg';
import whirl from './whirl.svg';

export const WEATHER = { chevron, gust, puffIn, puffOut, whirl };
