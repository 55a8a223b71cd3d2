// Her paint and her favourites, for the waves. They are downloaded only if she has some.
import type { Creature } from '../../../../runtime/canvas/life.ts';
import type { FieldShape } from '../../../../sim/field.ts';
import { LIGHTS } from '../../art/garden/index.ts';
import { addressOf } from '../../art/garden/residents/index.ts';
import { tinted } from '../../art/garden/residents/tints.ts';
import { PLAIN, type Finery } from '../../view/finery.ts';
import { drawingOf } from '../art/layers.ts';
import { DECORATION_STILLS } from '../art/stills.ts';
import { DECORATION_SOUNDS } from '../audio/decorations.ts';
import type { Decoration } from '../rules/goods.ts';
import type { Home } from '../rules/home.ts';
import { favouritesOf } from '../rules/owned.ts';
import { withPaint } from './cottage.ts';
import { arrange } from './favourites.ts';

const TINTS = Object.values(LIGHTS).map(({ tint }) => tint);

/** Half way to white: at night her own things would be lost in the full tint. */
const paler = (tint: string) =>
  tint.replaceAll(/\w\w/g, (level) => Math.round((Number.parseInt(level, 16) + 255) / 2).toString(16));

function inLight(decoration: Decoration, tint: string): string {
  const { picture } = DECORATION_STILLS[decoration];
  return addressOf(tinted(decodeURIComponent(picture.slice(picture.indexOf('<'))), paler(tint)));
}

function standing(favourites: readonly Decoration[], shape: FieldShape) {
  return arrange(favourites, shape).map(({ decoration, x, y, size, height }) => {
    const still = DECORATION_STILLS[decoration];
    const move = still.height > still.width * 1.4 ? 'shiver' : 'stretch';
    const creature: Creature = {
      picture: still.picture,
      answer: { move, sound: DECORATION_SOUNDS[decoration] },
      height,
    };
    const lit = new Map(TINTS.map((tint) => [tint, inLight(decoration, tint)]));
    return { creature, lit, x, y, size: size * drawingOf(still).size };
  });
}

/** `pictures` are those that must be loaded before it is drawn. */
export function yardOf(home: Home): Omit<Finery, 'farmers'> & { pictures: string[] } {
  const { paint } = home.look;
  const { wide, tall } = PLAIN.gardens;
  const gardens = paint ? { wide: withPaint(wide, paint), tall: withPaint(tall, paint) } : { wide, tall };
  const favourites = favouritesOf(home);
  const things = { wide: standing(favourites, 'wide'), tall: standing(favourites, 'tall') };

  return {
    gardens,
    pictures: [...Object.values(gardens), ...things.wide.flatMap(({ lit }) => [...lit.values()])],
    drawFavourites(painter, life, shape, tint, alpha) {
      for (const { creature, lit, x, y, size } of things[shape]) {
        const sprite: typeof painter.sprite = (plain, ...rest) =>
          painter.sprite(lit.get(tint) ?? plain, ...rest);
        life.draw({ ...painter, sprite }, creature, x, y, { size, pivot: 1, alpha, isUnsmoothed: true });
      }
    },
  };
}
