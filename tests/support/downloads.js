import { SCENERY } from '../../src/games/basket/art/index.ts';
import { TUNES as LAND_TUNES } from '../../src/games/basket/audio/tunes/index.ts';
import { LOOKS } from '../../src/games/dreams/art/looks/index.ts';
import { CLOCKWORK_ART, FAIR_ART } from '../../src/games/dreams/art/things/index.ts';
import { WOODS_ART } from '../../src/games/dreams/art/things/woods-art.ts';
import { TUNES } from '../../src/games/dreams/audio/tunes/index.ts';

/** A table of downloads, as a table of what they bring. */
export async function loadAll(downloads) {
  const entries = Object.entries(downloads).map(async ([name, { load }]) => [name, await load()]);
  return Object.fromEntries(await Promise.all(entries));
}

/** For a test that ticks without a break, in which no download could end. */
export const loadEveryRoom = () =>
  Promise.all([loadAll(LOOKS), loadAll(TUNES), FAIR_ART.load(), CLOCKWORK_ART.load(), WOODS_ART.load()]);

export const loadEveryPart = () =>
  Promise.all([
    import('../../src/games/basket/play.ts'),
    import('../../src/games/basket/prizes/extras.ts'),
    import('../../src/games/farm/play.ts'),
    import('../../src/games/dreams/play.ts'),
    import('../../src/games/dreams/book.ts'),
    loadAll(SCENERY),
    loadAll(LAND_TUNES),
    loadEveryRoom(),
  ]);
