import type { Pictures } from '../../../runtime/canvas/pictures.ts';
import type { Sheep } from '../art/characters/sheep.ts';
import type { DreamView } from '../view/index.ts';

/** The sheep of each seat, in their outfits, with the pictures of those. */
export interface Dressed {
  sheep: readonly Sheep[];
  pictures: Pictures;
}

/** A run's `dress`. The rules never hear of it. */
export function dressing(view: DreamView, loaded: Map<string, HTMLImageElement>) {
  return ({ sheep, pictures }: Dressed): void => {
    for (const [address, image] of pictures) loaded.set(address, image);
    view.dress(sheep);
  };
}
