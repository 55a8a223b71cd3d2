import type { Creature } from '../../../../runtime/canvas/life.ts';
import type { FieldShape } from '../../../../sim/field.ts';
import { GUESTS as animalGuests } from '../../art/animal/guests/index.ts';
import toucan from '../../art/animal/toucan.svg';
import { GUESTS as funkyGuests } from '../../art/funky/guests/index.ts';
import { GUESTS as unicornGuests } from '../../art/unicorn/guests/index.ts';
import pegasus from '../../art/unicorn/pegasus.svg';
import ghost from '../../art/witch/ghost.svg';
import { GUESTS as witchGuests } from '../../art/witch/guests/index.ts';
import * as calls from '../../audio/calls.ts';
import type { Land } from '../../lands.ts';
import monkey from '../lands/animal/portrait.svg';
import dj from '../lands/funky/portrait.svg';
import unicorn from '../lands/unicorn/portrait.svg';
import witch from '../lands/witch/portrait.svg';
import animalTall from './art/animal-tall.svg';
import animalWide from './art/animal-wide.svg';
import castle from './art/castle.svg';
import cottage from './art/cottage.svg';
import funkyTall from './art/funky-tall.svg';
import funkyWide from './art/funky-wide.svg';
import jukebox from './art/jukebox.svg';
import mirrorball from './art/mirrorball.svg';
import treehouse from './art/treehouse.svg';
import unicornTall from './art/unicorn-tall.svg';
import unicornWide from './art/unicorn-wide.svg';
import witchTall from './art/witch-tall.svg';
import witchWide from './art/witch-wide.svg';

type Being = Pick<Creature, 'picture' | 'answer'>;

/** What the map shows of a land. All but its ground answers a tap. */
interface Country {
  ground: Record<FieldShape, string>;
  landmark: Being;
  /** Who waits at its last stop. */
  host: Being;
  guests: readonly [Creature, ...Creature[]];
  flier: Being;
}

export const COUNTRIES: Record<Land, Country> = {
  unicorn: {
    ground: { wide: unicornWide, tall: unicornTall },
    landmark: { picture: castle, answer: { ...calls.FLUTTER, move: 'stretch' } },
    host: { picture: unicorn, answer: calls.NEIGH },
    guests: [unicornGuests[0], unicornGuests[2], unicornGuests[3]],
    flier: { picture: pegasus, answer: calls.WHINNY },
  },
  animal: {
    ground: { wide: animalWide, tall: animalTall },
    landmark: { picture: treehouse, answer: calls.HUM },
    host: { picture: monkey, answer: calls.CHATTER },
    guests: [animalGuests[3], animalGuests[0], animalGuests[2]],
    flier: { picture: toucan, answer: calls.SQUAWK },
  },
  funky: {
    ground: { wide: funkyWide, tall: funkyTall },
    landmark: { picture: jukebox, answer: { ...calls.TRUMPET, move: 'stretch' } },
    host: { picture: dj, answer: calls.SCRATCH },
    guests: [funkyGuests[0], funkyGuests[2], funkyGuests[3]],
    flier: { picture: mirrorball, answer: calls.FLUTTER },
  },
  witch: {
    ground: { wide: witchWide, tall: witchTall },
    landmark: { picture: cottage, answer: { ...calls.BOO, move: 'shiver' } },
    host: { picture: witch, answer: calls.CACKLE },
    guests: [witchGuests[0], witchGuests[3], witchGuests[1]],
    flier: { picture: ghost, answer: calls.BOO },
  },
};
