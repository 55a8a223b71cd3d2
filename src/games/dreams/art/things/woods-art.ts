import { arrived, download } from '../../../../runtime/download.ts';
import bear from './hint-bear.svg';
import owl from './hint-dark.svg';
import moth from './hint-moth.svg';
import moonflower from './moonflower.svg';
import shadow from './shadow-cat.svg';

/** One still picture for each of the wood's tiles and markers, by its name in `TILES` or `MARKERS`. */
export const WOODS_STILLS = { owl, moonflower, shadow, moth, bear };

export const WOODS_ART = download(async () => (await import('./woods/index.ts')).WOODS_THINGS);

/** For drawing. No room with the wood's symbols is entered before their art has arrived. */
export function woodsArt() {
  return arrived(WOODS_ART);
}
