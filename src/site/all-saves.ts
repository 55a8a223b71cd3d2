import { lazy } from 'react';
import type { AnyFormat } from '../runtime/saves/format.ts';
import type { KnownSaves } from '../shell/saves/pictures.ts';
import { GAMES } from './games.ts';

const FORMATS = import.meta.glob<readonly AnyFormat[]>('../games/*/formats.ts', {
  eager: true,
  import: 'FORMATS',
});
const formatsOf = (id: string) => FORMATS[`../games/${id}/formats.ts`] ?? [];

const pictures = Object.fromEntries(
  GAMES.flatMap(({ id }) =>
    formatsOf(id).map(({ name }) => [
      name,
      lazy(async () => ({
        default: (await import(`../games/${id}/screens/SavePictures.tsx`)).SAVE_PICTURES[name],
      })),
    ]),
  ),
);

/** What the site's progress file holds. A game's pictures are downloaded when one is first shown. */
export const ALL_SAVES: KnownSaves = { formats: GAMES.flatMap(({ id }) => formatsOf(id)), pictures };
