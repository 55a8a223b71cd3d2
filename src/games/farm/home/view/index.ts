import { drawAmbient, type Ambient } from '../../../../runtime/canvas/ambience.ts';
import { createLife } from '../../../../runtime/canvas/life.ts';
import { createParticles } from '../../../../runtime/canvas/particles.ts';
import type { View } from '../../../../runtime/run.ts';
import { BITS } from '../art/effects/index.ts';
import { BACKDROP, BED_ART, LAWN_LIFE, SKY_LIFE } from '../art/scenery.ts';
import { ANIMAL_PICTURES, createAnimals } from '../living/animals.ts';
import { BLOOM_PICTURES } from '../living/bloom.ts';
import type { HomeEvent } from '../rules/events.ts';
import { WORLD } from '../rules/layout.ts';
import { bedFigures, drawCans } from './beds.ts';
import { BIRTH_SECONDS, drawBirth, type Birth } from './crossing.ts';
import { particlesOf } from './effects.ts';
import { FARMER_PICTURES, farmerFigures, gestureAfter, NO_GESTURE } from './farmers.ts';
import { drawChoice, drawHeld } from './hand.ts';
import { createMemory } from './memory.ts';
import type { Moment } from './moment.ts';
import { PROP_PICTURES } from './props.ts';
import type { Stage } from './stage.ts';
import { layOutProps } from './standing.ts';

/** Every picture that the view draws. */
export const HOME_PICTURES: readonly string[] = [
  BACKDROP,
  ...Object.values(BED_ART),
  ...Object.values(BITS),
  ...[...SKY_LIFE, ...LAWN_LIFE].map(({ picture }) => picture),
  ...PROP_PICTURES,
  ...BLOOM_PICTURES,
  ...ANIMAL_PICTURES,
  ...FARMER_PICTURES,
];

const FIELD = { ...WORLD, margin: { side: 0, top: 0, bottom: 0 } };

/** `stage` is asked on every frame. A tap on a thing is answered when `update` hears of it as an event. */
export function createHomeView(stage: () => Stage): View<HomeEvent> {
  const memory = createMemory();
  const animals = createAnimals();
  const particles = createParticles();
  const life = createLife();
  let births: Birth[] = [];
  let gesture = NO_GESTURE;

  return {
    projection({ width }) {
      const { left, top, right } = stage().seen;
      // Rounded up, so that the last digits of a moving camera never count as a new scale, which drops every bitmap.
      const scale = Math.ceil((width / (right - left)) * 4096 - 0.001) / 4096;
      return { scale, x: Math.round(-left * scale), y: Math.round(-top * scale) };
    },
    tap: life.tap,

    update(events, now) {
      particles.sweep(now);
      animals.update(events, now);
      if (births.length > 0) births = births.filter(({ at }) => now - at < BIRTH_SECONDS);
      for (const event of events) {
        memory.note(event, now);
        gesture = gestureAfter(gesture, event, now);
        particles.add(particlesOf(event, stage().home), now);
        if (event.type === 'crossed') births.push({ bed: event.bed, cross: event.cross, at: now });
      }
    },

    draw(painter, { isMotionReduced }, time) {
      const moment: Moment = { ...stage(), time, isMotionReduced, memory };
      function drawAmbience(ambience: readonly Ambient[]): void {
        const seconds = isMotionReduced ? 0 : Math.max(time, 0);
        for (const ambient of ambience) drawAmbient(painter, FIELD, seconds, ambient, life);
      }

      life.begin(time, isMotionReduced);
      painter.backdrop(BACKDROP, 0, 0);
      drawAmbience(SKY_LIFE);
      drawChoice(painter, moment);
      const figures = [
        ...layOutProps(painter, moment),
        ...bedFigures(moment),
        ...farmerFigures(moment, gesture),
        ...animals.figures(moment.home, time, isMotionReduced),
      ];
      for (const figure of figures.sort((a, b) => a.y - b.y)) figure.draw(painter);
      drawAmbience(LAWN_LIFE);
      drawCans(painter, moment);
      if (!isMotionReduced) particles.draw(painter, time);
      for (const birth of births) drawBirth(painter, moment, birth);
      drawHeld(painter, moment);
    },
  };
}
