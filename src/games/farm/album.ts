import * as v from 'valibot';
import { Count, Speed, type SaveFormat } from '../../runtime/saves.ts';
import { KINDS, type Kind } from './rules/kinds.ts';

const KindName = v.picklist(KINDS);
const AlbumSchema = v.object({
  /** How many of each kind have bloomed in the usual colour, and in the rare one. */
  usual: v.record(KindName, Count),
  rare: v.record(KindName, Count),
  /** The furthest wave ever won. */
  bestWave: Count,
  /** The lowest game speed of the garden that won it. */
  speed: Speed,
});

export type Album = v.InferOutput<typeof AlbumSchema>;

function most(a: Album['usual'], b: Album['usual']): Album['usual'] {
  return Object.fromEntries(KINDS.map((kind) => [kind, Math.max(a[kind] ?? 0, b[kind] ?? 0)]));
}

type WaveRecord = Pick<Album, 'bestWave' | 'speed'>;

export function furthest(a: WaveRecord, b: WaveRecord): WaveRecord {
  const { bestWave, speed } =
    b.bestWave > a.bestWave || (b.bestWave === a.bestWave && b.speed > a.speed) ? b : a;
  return { bestWave, speed };
}

/** What outlasts a garden. */
export const ALBUM: SaveFormat<Album> = {
  name: 'farm-album',
  version: 1,
  schema: AlbumSchema,
  empty: { usual: {}, rare: {}, bestWave: 0, speed: 1 },
  merge: (a, b) => ({
    usual: most(a.usual, b.usual),
    rare: most(a.rare, b.rare),
    ...furthest(a, b),
  }),
  describe: ({ usual, rare }) =>
    `An album of ${[...Object.values(usual), ...Object.values(rare)].filter(Boolean).length} flowers`,
};

export function withBloom(album: Album, kind: Kind, isRare: boolean): Album {
  const page = isRare ? 'rare' : 'usual';
  return { ...album, [page]: { ...album[page], [kind]: (album[page][kind] ?? 0) + 1 } };
}
