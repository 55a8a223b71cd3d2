import { createBitmap, release } from '../../../../runtime/canvas/bitmap.ts';
import { createPainter } from '../../../../runtime/canvas/create-painter.ts';
import { context2d, type Pictures } from '../../../../runtime/canvas/pictures.ts';
import { createSprites } from '../../../../runtime/canvas/sprites.ts';
import { savePicture } from '../../../../runtime/files.ts';
import type { Home } from '../rules/home.ts';
import { WORLD } from '../rules/layout.ts';
import { createHomeView } from './index.ts';

/** Sharp on a postcard, and small enough for an old tablet to hold beside the garden. */
const PHOTO = { width: 2048, height: 1536 };

/** Puts a picture of the whole garden in the player's downloads, and returns its address. */
export function savePhoto(name: string, home: Home, players: number, pictures: Pictures): string {
  const seen = { left: 0, top: 0, right: WORLD.width, bottom: WORLD.height };
  const view = createHomeView(() => ({ home, seen, held: null, chosen: null, players }));
  const canvas = createBitmap(PHOTO.width, PHOTO.height);
  const painter = createPainter(context2d(canvas), createSprites(pictures));
  try {
    painter.aim(view.projection(PHOTO));
    view.draw(painter, { blend: 1, isMotionReduced: true }, 0);
    return savePicture(name, canvas);
  } finally {
    painter.forget();
    release(canvas);
  }
}
