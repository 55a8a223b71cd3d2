import type { Land } from '../../lands.ts';
import body from './body.svg';
import eyesDizzy from './eyes-dizzy.svg';
import eyesHappy from './eyes-happy.svg';
import eyesOpen from './eyes-open.svg';
import eyesShut from './eyes-shut.svg';
import eyesStarry from './eyes-starry.svg';
import eyesWince from './eyes-wince.svg';
import foot from './foot.svg';
import handle from './handle.svg';
import hatAnimal from './hat-animal.svg';
import hatFunky from './hat-funky.svg';
import hatUnicorn from './hat-unicorn.svg';
import hatWitch from './hat-witch.svg';
import mouthGasp from './mouth-gasp.svg';
import mouthGrin from './mouth-grin.svg';
import mouthSmile from './mouth-smile.svg';
import mouthWobble from './mouth-wobble.svg';

const BASKET_PARTS = { handle, body, foot };

export const HATS: Record<Land, string> = {
  unicorn: hatUnicorn,
  animal: hatAnimal,
  funky: hatFunky,
  witch: hatWitch,
};

export const FACES = {
  calm: { eyes: eyesOpen, mouth: mouthSmile },
  blinking: { eyes: eyesShut, mouth: mouthSmile },
  eager: { eyes: eyesOpen, mouth: mouthGrin },
  worried: { eyes: eyesOpen, mouth: mouthGasp },
  grinning: { eyes: eyesHappy, mouth: mouthGrin },
  starry: { eyes: eyesStarry, mouth: mouthGrin },
  wincing: { eyes: eyesWince, mouth: mouthWobble },
  dizzy: { eyes: eyesDizzy, mouth: mouthWobble },
};

export type Mood = keyof typeof FACES;

/** Where the parts go, in field units from the middle of the rim. Canvas and menus both build from this. */
export const BUILD = {
  eyesY: 27,
  mouthY: 37,
  feet: [-24, 24],
  footY: 52,
  hat: { width: 72, x: 22, y: -72, angle: 0.3 },
  /** Places for treats that peep over the rim. */
  pile: [
    { x: -2, y: -17, angle: 0 },
    { x: -25, y: -13, angle: -0.35 },
    { x: 24, y: -13, angle: 0.35 },
  ],
  /** More places, above those, for a basket that is being filled. */
  heap: [
    { x: -42, y: -16, angle: -0.6 },
    { x: 42, y: -16, angle: 0.6 },
    { x: -14, y: -34, angle: -0.2 },
    { x: 14, y: -35, angle: 0.2 },
    { x: -36, y: -37, angle: -0.5 },
    { x: 36, y: -38, angle: 0.5 },
    { x: -20, y: -56, angle: -0.3 },
    { x: 18, y: -57, angle: 0.3 },
    { x: -2, y: -74, angle: 0 },
  ],
  pileSize: 0.62,
} as const;

/** Something worn, placed from the middle of the rim. */
interface Trimming {
  picture: string;
  x: number;
  y: number;
  angle: number;
}

/** All that tells one basket from another. They share their faces and their build. */
export interface Outfit {
  handle: string;
  body: string;
  foot: string;
  hat: (Trimming & { width: number }) | null;
  /** Its seat's. */
  mark: Trimming | null;
  /** Lies over the body. */
  frill?: string | undefined;
  pet?: string | undefined;
  /** One of the marks that it leaves behind. */
  trail?: string | undefined;
}

export function outfitWith(hat: string | undefined): Outfit {
  return { ...BASKET_PARTS, hat: hat ? { picture: hat, ...BUILD.hat } : null, mark: null };
}
