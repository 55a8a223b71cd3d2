import type { PrizeId, Slot } from '../../wardrobe/prizes.ts';
import type { Sheep } from '../characters/sheep.ts';
import astronautArm from './astronaut/arm.svg';
import astronautBack from './astronaut/back.svg';
import astronautBody from './astronaut/body.svg';
import astronautLeg from './astronaut/leg.svg';
import beeArm from './bee/arm.svg';
import beeBack from './bee/back.svg';
import beeBody from './bee/body.svg';
import beeLeg from './bee/leg.svg';
import bow from './bow.svg';
import bunnyCap from './bunny/cap.svg';
import bunnyTail from './bunny/tail.svg';
import crownCap from './crown/cap.svg';
import crownTail from './crown/tail.svg';
import dinosaurArm from './dinosaur/arm.svg';
import dinosaurBack from './dinosaur/back.svg';
import dinosaurBody from './dinosaur/body.svg';
import dinosaurLeg from './dinosaur/leg.svg';
import frill from './frill.svg';
import frogCap from './frog/cap.svg';
import frogTail from './frog/tail.svg';
import heroArm from './hero/arm.svg';
import heroBack from './hero/back.svg';
import heroBody from './hero/body.svg';
import heroLeg from './hero/leg.svg';
import rainbowArm from './rainbow/arm.svg';
import rainbowBack from './rainbow/back.svg';
import rainbowBody from './rainbow/body.svg';
import rainbowLeg from './rainbow/leg.svg';
import starryArm from './starry/arm.svg';
import starryBody from './starry/body.svg';
import starryLeg from './starry/leg.svg';
import unicornCap from './unicorn/cap.svg';
import unicornTail from './unicorn/tail.svg';
import wizardCap from './wizard/cap.svg';
import wizardTail from './wizard/tail.svg';
import wolfCap from './wolf/cap.svg';
import wolfTail from './wolf/tail.svg';

/** The parts that a garment puts in place of a sheep's own, on the same joints. */
export type Garment = Partial<Sheep['parts']>;

export const GARMENTS: Record<PrizeId, Garment> = {
  starry: { body: starryBody, arm: starryArm, leg: starryLeg },
  bee: { body: beeBody, arm: beeArm, leg: beeLeg, back: beeBack },
  dinosaur: { body: dinosaurBody, arm: dinosaurArm, leg: dinosaurLeg, back: dinosaurBack },
  rainbow: { body: rainbowBody, arm: rainbowArm, leg: rainbowLeg, back: rainbowBack },
  astronaut: { body: astronautBody, arm: astronautArm, leg: astronautLeg, back: astronautBack },
  hero: { body: heroBody, arm: heroArm, leg: heroLeg, back: heroBack },
  bunny: { cap: bunnyCap, capTail: bunnyTail },
  frog: { cap: frogCap, capTail: frogTail },
  wizard: { cap: wizardCap, capTail: wizardTail },
  unicorn: { cap: unicornCap, capTail: unicornTail },
  wolf: { cap: wolfCap, capTail: wolfTail },
  crown: { cap: crownCap, capTail: crownTail },
};

/** By seat, what is worn with any prize. His sister keeps her coral bow and skirt, so the two never look alike. */
export const KEEPSAKES: readonly Partial<Record<Slot, Garment>>[] = [
  {},
  { pyjamas: { frill }, nightcap: { bow } },
];

export const GARMENT_PICTURES: readonly string[] = [
  ...Object.values(GARMENTS).flatMap((garment) => Object.values(garment)),
  bow,
  frill,
];
