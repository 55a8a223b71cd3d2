import greatBell from './great-bell.svg';
import hourglass from './hourglass.svg';
import tickBlock from './tick.svg';
import tockBlock from './tock.svg';

/** One picture for each symbol, by the name of its tile or marker: for signs, postcards and palettes. */
export const CLOCKWORK_STILLS = { hourglass, tickBlock, tockBlock, greatBell } as const;
