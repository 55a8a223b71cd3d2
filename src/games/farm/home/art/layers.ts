// A thing that moves is one picture, whose outermost groups are its layers, from back to front:
//   <g id="sails" data-box="LEFT TOP WIDTH HEIGHT" data-pivot="X Y" display="none">
// The origin is its foot. The box bounds the layer, which turns and stretches about the pivot.
// One that is not displayed shows only in an answer. One called `ground` lies flat, under all that stands.
import type { Point } from '../../../../sim/game.ts';

export interface Layer {
  name: string;
  /** The layer alone, cropped to its box. */
  picture: string;
  centre: Point;
  pivot: Point;
  isHidden: boolean;
}

export interface Drawing {
  /** How many of the garden's units one of the picture's is. */
  size: number;
  ground: Layer[];
  standing: Layer[];
}

const numbersOf = (tag: string, name: string) =>
  new RegExp(` ${name}="(.*?)"`).exec(tag)?.[1]?.split(' ').map(Number) ?? [];

function layerOf(opening: string, group: string): Layer {
  const tag = group.slice(0, group.indexOf('>'));
  const [left = 0, top = 0, width = 0, height = 0] = numbersOf(tag, 'data-box');
  const [x = 0, y = 0] = numbersOf(tag, 'data-pivot');
  const frame = `viewBox="${left} ${top} ${width} ${height}" width="${width}" height="${height}"`;
  return {
    name: tag.split('"')[1] ?? '',
    picture: `${opening.replace(/viewBox=.*? height=".*?"/, frame)}<g${group.slice(tag.length)}</svg>`,
    centre: { x: left + width / 2, y: top + height / 2 },
    pivot: { x, y },
    isHidden: tag.includes('display'),
  };
}

/** Cuts a picture into its layers, to be drawn `width` units wide. */
export function drawingOf({ picture, width }: { picture: string; width: number }): Drawing {
  const [opening = '', ...groups] = picture.replace('</svg>', '').split(/(?=<g id="\w+" data-box)/);
  const layers = groups.map((group) => layerOf(opening, group));
  return {
    size: width / (numbersOf(opening, 'width')[0] ?? width),
    ground: layers.filter(({ name }) => name === 'ground'),
    standing: layers.filter(({ name }) => name !== 'ground'),
  };
}
