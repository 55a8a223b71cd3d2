// Every game's sound, for the checks of form and harmony here and of levels in tests/browser/audio.
import * as basket from '../../games/basket/audio/soundtrack.js';
import * as dreams from '../../games/dreams/audio/soundtrack.js';
import * as farm from '../../games/farm/audio/soundtrack.js';

const GAMES = { basket, farm, dreams };

/** One export of every game's soundtrack, with the game's name in front of each key. */
function gather(field) {
  return Object.fromEntries(
    Object.entries(GAMES).flatMap(([game, soundtrack]) =>
      Object.entries(soundtrack[field] ?? {}).map(([name, value]) => [`${game} ${name}`, value]),
    ),
  );
}

export const TUNES = gather('TUNES');
/** These must stand out over the music. */
export const EFFECTS = gather('EFFECTS');
/** These come so often that they must not. */
export const TINY_EFFECTS = gather('TINY_EFFECTS');
/** Four seconds of `{ tune, cues }`, worse than any real play. A cue is `[seconds, effect]`. */
export const PILE_UPS = gather('PILE_UPS');
