import type { ComponentType } from 'react';
import type { AnyFormat } from '../../runtime/saves/format.ts';

/** By the name of a save. Each draws its `data`, which for a run is the run's state. */
// oxlint-disable-next-line typescript/no-explicit-any -- pictures of different data have no narrower type
export type SavePictures = Readonly<Record<string, ComponentType<{ data: any }>>>;

export interface KnownSaves {
  formats: readonly AnyFormat[];
  pictures: SavePictures;
}
