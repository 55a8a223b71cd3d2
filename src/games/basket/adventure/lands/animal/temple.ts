import type { Ambient } from '../../../../../runtime/canvas/ambience.ts';
import type { Collage } from '../../../../../runtime/canvas/sprites.ts';
import type { FieldShape } from '../../../../../sim/field.ts';
import { times } from '../../../../../sim/lists.ts';
import { LAND_ART } from '../../../art/index.ts';
import { BACKDROP_SIZES } from '../../../art/residents.ts';
import moon from '../kit/moon.svg';
import type { Stage } from '../land.ts';
import firefly from './art/firefly.svg';
import lanterns from './scenery/lanterns.svg';

/** In the backdrop's units: the moon's top left corner, and those of the strings of lanterns. */
const PLACES = {
  wide: {
    moon: [740, 170],
    lanterns: [
      [140, 400],
      [764, 400],
    ],
  },
  tall: {
    moon: [300, 330],
    lanterns: [
      [40, 640],
      [304, 640],
    ],
  },
} as const;

const SWARM = 12;

function firefliesIn(shape: FieldShape): Ambient[] {
  const { width, height } = BACKDROP_SIZES[shape];
  return times(SWARM, (index) => ({
    picture: firefly,
    x: width * (0.12 + (0.76 * index) / (SWARM - 1)),
    y: height * (0.5 + 0.06 * ((index * 7) % 6)),
    motion: { kind: 'wander', x: 30, y: 14 },
    period: 8 + (index % 5),
    phase: index / SWARM,
    isSoft: true,
  }));
}

/** The classic backdrop by night, which is where the monkey lives. */
export function templeAtNight(shape: FieldShape): Pick<Stage, 'backdrop' | 'ambience' | 'pictures'> {
  const { width, height } = BACKDROP_SIZES[shape];
  const paint: Collage['paint'] = (context, image) => {
    const put = (picture: string, [x, y]: readonly [number, number]) =>
      context.drawImage(image(picture), x, y);
    put(LAND_ART.animal.backdrop[shape], [0, 0]);
    const night = context.createLinearGradient(0, 0, 0, height);
    night.addColorStop(0, '#48389c');
    night.addColorStop(1, '#8c8cd0');
    context.globalCompositeOperation = 'multiply';
    context.fillStyle = night;
    context.fillRect(0, 0, width, height);
    context.globalCompositeOperation = 'source-over';
    put(moon, PLACES[shape].moon);
    for (const place of PLACES[shape].lanterns) put(lanterns, place);
  };
  return {
    backdrop: { width, height, paint },
    ambience: { wide: firefliesIn('wide'), tall: firefliesIn('tall') },
    pictures: [moon, lanterns, firefly],
  };
}
