import { describe, expect, it } from 'vitest';
import { FLOWER_FACES } from '../../../../src/games/farm/art/flowers/index.ts';
import { ANIMAL_ART } from '../../../../src/games/farm/home/art/animals/index.ts';
import { BLOOMS } from '../../../../src/games/farm/home/art/blooms.ts';
import { ANIMAL_PICTURES, createAnimals } from '../../../../src/games/farm/home/living/animals.ts';
import { BLOOM_PICTURES, drawBloom } from '../../../../src/games/farm/home/living/bloom.ts';
import { ANIMAL_CALLS } from '../../../../src/games/farm/home/living/calls.ts';
import { ANIMALS, LIKES } from '../../../../src/games/farm/home/rules/animals.ts';
import { FLOWERS } from '../../../../src/games/farm/home/rules/flowers.ts';
import { animalBox, animalSpot, boxOf } from '../../../../src/games/farm/home/rules/ground.ts';
import { BEDS, EMPTY_HOME } from '../../../../src/games/farm/home/rules/home.ts';
import { bedSpot } from '../../../../src/games/farm/home/rules/layout.ts';
import { nameOfFlower } from '../../../../src/games/farm/home/wording.ts';
import { distance, overlaps } from '../../../../src/sim/box.ts';
import { times } from '../../../../src/sim/lists.ts';
import { english } from '../words.js';

function spritesOf(draw) {
  const sprites = [];
  draw({ sprite: (picture, x, y, pose) => sprites.push({ picture, x, y, ...pose }) });
  return sprites;
}

const growing = (flower, bed) => times(BEDS, (index) => (index === bed ? { flower } : null));

describe('a flower at home', () => {
  const at = (flower, pose) =>
    spritesOf((painter) => drawBloom(painter, flower, { x: 500, y: 800, isMotionReduced: false, ...pose }));

  it('has a name and a head of its own, and is drawn from pictures that are loaded', () => {
    expect(new Set(FLOWERS.map((flower) => BLOOMS[flower].head)).size).toBe(FLOWERS.length);
    expect(new Set(FLOWERS.map((flower) => nameOfFlower(english, flower))).size).toBe(FLOWERS.length);
    const drawn = FLOWERS.flatMap((flower) => at(flower, { time: 3 }));
    expect(drawn.filter(({ picture }) => !BLOOM_PICTURES.includes(picture))).toEqual([]);
  });

  it('sways, but is upright for most of the time, when it is cheap to draw', () => {
    const angles = times(700, (step) => at('poppy', { time: step / 10 }).at(-1).angle);
    expect(Math.max(...angles)).toBeGreaterThan(0.1);
    expect(angles.filter((angle) => angle === 0).length).toBeGreaterThan(350);
  });

  it.each(['tappedAt', 'wateredAt', 'plantedAt'])('answers %s with its face and its stem', (moment) => {
    const [stem, , face] = at('peony', { time: 5.15, [moment]: 5 });
    expect([face.picture, stem.scaleY === 1]).toEqual([FLOWER_FACES.joy, false]);
    expect(at('peony', { time: 7, [moment]: 5 })).toEqual(at('peony', { time: 7 }));
  });

  it('keeps still under reduced motion, and smiles at a tap all the same', () => {
    const calm = (pose) => at('peony', { isMotionReduced: true, ...pose });
    expect(new Set(times(100, (step) => JSON.stringify(calm({ time: step / 7 })))).size).toBe(1);
    expect(calm({ time: 1.2, tappedAt: 1 }).at(-1).picture).toBe(FLOWER_FACES.joy);
  });
});

describe.each(ANIMALS)('the %s', (animal) => {
  const home = { ...EMPTY_HOME, animals: [animal] };
  const { postures } = ANIMAL_ART[animal];
  const postureOf = (picture) => Object.keys(postures).find((name) => postures[name] === picture);

  function see(animals, time, { garden = home, isMotionReduced = false } = {}) {
    const sprites = spritesOf(animals.figures(garden, time, isMotionReduced)[0].draw);
    expect(sprites.filter(({ picture }) => !ANIMAL_PICTURES.includes(picture))).toEqual([]);
    const { picture, ...body } = sprites.find((sprite) => postureOf(sprite.picture));
    return { ...body, posture: postureOf(picture) };
  }

  it('moves and rests, without a jump, and never leaves its button', () => {
    const animals = createAnimals();
    const frames = times(40 * 20, (step) => see(animals, step / 20));
    const { left, right } = animalBox(home, animal);
    expect(frames.map(({ posture }) => posture)).toEqual(expect.arrayContaining(['still', 'go', 'rest']));
    expect(frames.every(({ x }) => x > left && x < right)).toBe(true);
    expect(Math.max(...frames.slice(1).map((frame, step) => distance(frame, frames[step])))).toBeLessThan(9);
  });

  it('keeps still under reduced motion, and answers a tap even then', () => {
    const animals = createAnimals();
    const calm = (time) => see(animals, time, { isMotionReduced: true });
    expect(new Set(times(40, (time) => JSON.stringify(calm(time)))).size).toBe(1);
    animals.update([{ type: 'tapped', thing: { type: 'animal', animal } }], 50);
    expect([calm(50.5).posture, calm(52).posture]).toEqual(['glad', 'still']);
  });

  it('comes in from one side, and is glad to arrive', () => {
    const animals = createAnimals();
    const away = (time) => Math.abs(see(animals, time).x - animalSpot(home, animal).x);
    animals.update([{ type: 'animalCame', animal }], 10);
    expect(away(10)).toBeGreaterThan(100);
    expect(away(12)).toBeLessThan(30);
    expect(see(animals, 12).posture).toBe('glad');
  });

  it('follows what it likes, and goes back to its own place when that is put away', () => {
    const { flowers, decorations } = LIKES[animal];
    const placed = decorations.map((decoration) => ({ id: 1, decoration, x: 200, y: 700 }));
    const garden = { ...home, placed, beds: growing(flowers[0] ?? 'rose', 13) };
    const animals = createAnimals();
    expect(Math.abs(see(animals, 0, { garden }).x - (placed[0] ?? bedSpot(13)).x)).toBeLessThan(180);
    const there = see(animals, 1, { garden }).x;
    expect(see(animals, 1).x).toBe(there);
    expect(see(animals, 3)).toEqual(see(createAnimals(), 3));
  });
});

it('the ladybird is by her daisy in any bed, rare or not, and on top of nobody', () => {
  for (let bed = 0; bed < BEDS; bed++) {
    const garden = { placed: [], beds: growing(bed % 2 ? 'daisy' : 'rare-daisy', bed) };
    const box = animalBox(garden, 'ladybird');
    expect(Math.abs(animalSpot(garden, 'ladybird').x - bedSpot(bed).x)).toBeLessThanOrEqual(168);
    expect(ANIMALS.filter((other) => overlaps(box, animalBox(garden, other)))).toEqual(['ladybird']);
  }
});

it('the ladybird does not sit behind a decoration', () => {
  const pond = { id: 1, decoration: 'pond', x: bedSpot(0).x - 60, y: 1070 };
  const garden = { placed: [pond], beds: growing('daisy', 0) };
  expect(overlaps(animalBox({ ...garden, placed: [] }, 'ladybird'), boxOf('pond', pond))).toBe(true);
  expect(overlaps(animalBox(garden, 'ladybird'), boxOf('pond', pond))).toBe(false);
});

it('every animal has a call of its own', () => {
  expect(new Set(ANIMALS.map((animal) => JSON.stringify(ANIMAL_CALLS[animal]))).size).toBe(ANIMALS.length);
});
