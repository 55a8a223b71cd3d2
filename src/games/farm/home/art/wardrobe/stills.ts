import type { FarmerArt } from '../../../art/types.ts';
import type { CostumeArt } from './costumes/index.ts';
import type { HatArt } from './hats/index.ts';

/** A part's shapes, moved into place. Every part is drawn about its joint, in the same units and ink. */
function part(picture: string, transform = ''): string {
  const shapes = picture.slice(picture.indexOf('>') + 1, picture.lastIndexOf('</svg>'));
  return `<g transform="${transform}">${shapes}</g>`;
}

function joined([left, top, width, height]: readonly number[], parts: readonly string[]): string {
  const frame = `viewBox="${left} ${top} ${width} ${height}" width="${width}" height="${height}"`;
  const ink =
    'fill="none" stroke="%2333224a" stroke-width="3" stroke-linejoin="round" stroke-linecap="round"';
  return `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" ${frame} ${ink}>${parts.join('')}</svg>`;
}

/** A hat by itself, in the middle of a square. */
export function hatStill({ hat, brim, height }: HatArt): string {
  return joined([-66, -58 - height / 2, 132, 132], [part(brim), part(hat)]);
}

/** A costume as if it hung on a peg, in a square. */
export function costumeStill({ body, sleeve, leg }: CostumeArt): string {
  return joined(
    [-60, -98, 120, 120],
    [
      part(leg, 'translate(11 -32)'),
      part(leg, 'translate(-11 -32) scale(-1 1)'),
      part(body, 'translate(0 -52)'),
      part(sleeve, 'translate(18 -65) rotate(-50)'),
      part(sleeve, 'translate(-18 -65) rotate(50)'),
    ],
  );
}

/** A farmer who waves, in the pose and frame of her own portrait.svg. The tallest hats make the frame taller. */
export function portraitOf({ parts, eyes, mouths, height }: FarmerArt): string {
  const top = Math.max(190, height + 4);
  const head = 'translate(4 -105) rotate(6)';
  const hat = `${head} translate(0 -27) rotate(-6)`;
  return joined(
    [-80, -top, 160, top + 6],
    [
      part(parts.shadow, 'translate(0 -2)'),
      part(parts.leg, 'translate(11 -33)'),
      part(parts.leg, 'translate(-11 -32)'),
      part(parts.body, 'translate(0 -52)'),
      part(parts.can, 'translate(34 -42)'),
      part(parts.forearm, 'translate(25 -54) rotate(-40)'),
      part(parts.sleeve, 'translate(18 -65) rotate(-35)'),
      part(parts.brim, hat),
      part(parts.puff, `${head} translate(-42 -2)`),
      part(parts.puff, `${head} translate(41 -2)`),
      part(parts.head, head),
      part(eyes.open, `${head} translate(7 3)`),
      part(mouths.grin, `${head} translate(8 20)`),
      part(parts.hat, hat),
      part(parts.forearm, 'translate(-34 -64) rotate(128)'),
      part(parts.sleeve, 'translate(-20 -65) rotate(92)'),
    ],
  );
}
