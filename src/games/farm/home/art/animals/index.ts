import type { Animal } from '../../rules/animals.ts';
import deer from './deer.svg';
import fox from './fox.svg';
import frog from './frog.svg';
import goldfinch from './goldfinch.svg';
import hummingbird from './hummingbird.svg';
import ladybird from './ladybird.svg';
import mouse from './mouse.svg';
import owl from './owl.svg';
import squirrel from './squirrel.svg';
import tortoise from './tortoise.svg';

/** `go` is the other half of a step or a wingbeat, and `glad` answers a tap. */
export type Posture = 'still' | 'blink' | 'go' | 'rest' | 'glad';

export interface AnimalArt {
  /** Facing right, and standing on the middle of its bottom edge. It is `DRAWN_SIZE` square. */
  picture: string;
  postures: Record<Posture, string>;
  /** How much of that size it is in the garden. */
  size: number;
}

export const DRAWN_SIZE = 120;

/** A drawing's classes name the postures that each part is in, and its one style hides those not in `still`. */
function animal(picture: string, size: number): AnimalArt {
  const posed = (posture: Posture) => picture.replace(':not(.still)', `:not(.${posture})`);
  const postures = {
    still: picture,
    blink: posed('blink'),
    go: posed('go'),
    rest: posed('rest'),
    glad: posed('glad'),
  };
  return { picture, postures, size };
}

export const ANIMAL_ART: Record<Animal, AnimalArt> = {
  ladybird: animal(ladybird, 0.46),
  frog: animal(frog, 0.62),
  mouse: animal(mouse, 0.58),
  tortoise: animal(tortoise, 0.7),
  goldfinch: animal(goldfinch, 0.56),
  squirrel: animal(squirrel, 0.7),
  fox: animal(fox, 0.9),
  hummingbird: animal(hummingbird, 0.58),
  owl: animal(owl, 0.68),
  deer: animal(deer, 1.1),
};
