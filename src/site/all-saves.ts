import { lazy } from 'react';
import type { SavePictures } from '../shell/saves/pictures.ts';
import { GAMES } from './games.ts';

const pictures: SavePictures = Object.fromEntries(
  GAMES.flatMap(({ id, saves }) =>
    saves.map(({ name }) => [
      name,
      lazy(async () => ({
        default: (await import(`../games/${id}/screens/SavePictures.tsx`)).SAVE_PICTURES[name],
      })),
    ]),
  ),
);

/** What the site's progress file holds. A game's pictures are downloaded when one is first shown. */
export const ALL_SAVES = { formats: GAMES.flatMap(({ saves }) => saves), pictures };
