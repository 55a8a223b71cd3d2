import type { Collage } from '../../../../../runtime/canvas/sprites.ts';
import type { FieldShape } from '../../../../../sim/field.ts';
import bear from '../../../art/funky/bear.svg';
import cat from '../../../art/funky/cat.svg';
import elephant from '../../../art/funky/elephant.svg';
import flamingo from '../../../art/funky/flamingo.svg';
import giraffe from '../../../art/funky/giraffe.svg';
import note from '../../../art/funky/note.svg';
import octopus from '../../../art/funky/octopus.svg';
import { LAND_ART } from '../../../art/index.ts';
import { BACKDROP_SIZES } from '../../../art/residents.ts';
import { GRUNT, HUM, MIAOW, SQUAWK, TRUMPET } from '../../../audio/calls.ts';
import moon from '../kit/moon.svg';
import stars from '../kit/stars.svg';
import type { Vista } from '../kit/vista.ts';
import type { Stage } from '../land.ts';
import clock from './scenery/clock.svg';
import diner from './scenery/diner.svg';
import fairyLights from './scenery/fairy-lights.svg';
import fireworks from './scenery/fireworks.svg';
import shades from './scenery/lampshades.svg';
import mirrorBall from './scenery/mirror-ball.svg';
import rink from './scenery/rink.svg';
import rooftop from './scenery/rooftop.svg';
import street from './scenery/street.svg';

const BEAR = { picture: bear, answer: GRUNT, height: 115 };
const CAT = { picture: cat, answer: MIAOW, height: 84 };
const ELEPHANT = { picture: elephant, answer: TRUMPET, height: 153 };
const FLAMINGO = { picture: flamingo, answer: SQUAWK, height: 130 };
const GIRAFFE = { picture: giraffe, answer: HUM, height: 221 };

const NOTE = { picture: note, motion: { kind: 'rise', height: 120 }, period: 6 } as const;
const NOTES: Vista['ambience'] = [
  [NOTE, 0.3, 170],
  [{ ...NOTE, period: 7, phase: 0.5 }, 0.72, 190],
];

/** A night out, from the queue at dusk to the roof under the moon. */
export const VISTAS: Partial<Record<string, Vista>> = {
  'funky-1': {
    colours: ['#443c9c', '#9450b0', '#f080a4', '#ffb890'],
    sky: [
      [stars, 0.5, 300, 1, 0.6],
      [fairyLights, 0.5, 420],
    ],
    land: [[street, 0.5, -170]],
    tint: '#7c3ca018',
    residents: [
      [GIRAFFE, 0.1, 118, 0.8],
      [BEAR, 0.8, 76, 0.8],
      [FLAMINGO, 0.92, 82, 0.8],
    ],
    ambience: NOTES,
  },
  'funky-2': {
    colours: ['#0c2050', '#144878', '#1c7894'],
    sky: [
      [fairyLights, 0.5, 440],
      [mirrorBall, 0.17, 250, 0.7, 0.6],
      [mirrorBall, 0.83, 280, 0.7, 0.6],
    ],
    land: [[rink, 0.5, -170]],
    tint: '#14487810',
    residents: [
      [FLAMINGO, 0.2, 86, 0.8],
      [ELEPHANT, 0.84, 92, 0.75],
    ],
    ambience: NOTES,
  },
  'funky-3': {
    colours: ['#50185c', '#902c74', '#c85484'],
    sky: [
      [fairyLights, 0.5, 450],
      [shades, 0.5, 300],
    ],
    land: [[diner, 0.5, -170]],
    tint: '#902c7414',
    residents: [
      [CAT, 0.3, 160, 0.8],
      [BEAR, 0.86, 76, 0.8],
    ],
    ambience: NOTES,
  },
  'funky-4': {
    colours: ['#0c0c38', '#201c68', '#5030a0'],
    sky: [
      [stars, 0.5, 230],
      [moon, 0.22, 280],
      [fireworks, 0.74, 250],
    ],
    land: [[rooftop, 0.5, -170]],
    tint: '#201c6810',
    residents: [
      [ELEPHANT, 0.2, 84, 0.7],
      [CAT, 0.62, 90, 0.8],
      [GIRAFFE, 0.82, 112, 0.75],
    ],
    ambience: NOTES,
  },
};

/** Where the foot of the hall's stage is in the backdrop, and its size. */
const PLATFORMS = { wide: { x: 600, y: 536, size: 1 }, tall: { x: 320, y: 840, size: 0.92 } };

function withoutDj(shape: FieldShape) {
  const habitat = LAND_ART.funky.residents[shape];
  return { ...habitat, creatures: habitat.creatures.filter(({ picture }) => picture !== octopus) };
}

/** The classic hall. A clock that stands at midnight hides the place that the DJ has left. */
export function hallAtMidnight(shape: FieldShape): Pick<Stage, 'backdrop' | 'residents' | 'pictures'> {
  const { x, y, size } = PLATFORMS[shape];
  const paint: Collage['paint'] = (context, image) => {
    const [width, height] = [image(clock).naturalWidth * size, image(clock).naturalHeight * size];
    context.drawImage(image(LAND_ART.funky.backdrop[shape]), 0, 0);
    context.drawImage(image(clock), x - width / 2, y - height, width, height);
  };
  return {
    backdrop: { ...BACKDROP_SIZES[shape], paint },
    residents: { wide: withoutDj('wide'), tall: withoutDj('tall') },
    pictures: [clock],
  };
}
