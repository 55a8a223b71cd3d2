import type { Painter } from '../../../runtime/canvas/painter.ts';
import { createParticles } from '../../../runtime/canvas/particles.ts';
import type { Box } from '../../../sim/box.ts';
import type { Point } from '../../../sim/game.ts';
import { FIND_PICTURES } from '../art/finds/index.ts';
import { KEY_ICON } from '../art/things/index.ts';
import type { DreamEvent } from '../rules/events.ts';

/** The `data-hud` of something that the HUD counts. */
export type Counter = 'keys' | 'stars' | 'moons' | 'feathers';
/** Where a counter is, in CSS pixels from the picture's corner. */
export type PlaceOfCounter = (counter: Counter) => Point | undefined;

const FLIGHTS: Partial<Record<DreamEvent['type'], { counter: Counter; picture: string; size: number }>> = {
  keyFound: { counter: 'keys', picture: KEY_ICON, size: 1.3 },
  starFound: { counter: 'stars', picture: FIND_PICTURES.star, size: 1.3 },
  moonFound: { counter: 'moons', picture: FIND_PICTURES.moon, size: 1.3 },
  featherFound: { counter: 'feathers', picture: FIND_PICTURES.feather, size: 0.9 },
};

/** What is found flies to its counter. It flies over the picture and not the room, so the camera cannot make it miss. */
export function createFlights() {
  const particles = createParticles();
  return {
    update(
      events: readonly DreamEvent[],
      now: number,
      view: Box,
      unitsPerPixel: number,
      placeOf: PlaceOfCounter,
    ): void {
      particles.sweep(now);
      for (const event of events) {
        const flight = FLIGHTS[event.type];
        // The first feather sets off before it has a counter, which is about to appear beside these.
        const place = flight && (placeOf(flight.counter) ?? placeOf('stars') ?? placeOf('keys'));
        if (!flight || !place || !('at' in event)) continue;
        const { picture, size } = flight;
        const from = { x: event.at.x - view.left, y: event.at.y - view.top };
        const goal = { x: place.x * unitsPerPixel, y: place.y * unitsPerPixel };
        particles.add([{ picture, ...from, speedY: -200, life: 0.6, scale: [size, 0.6], goal }], now);
      }
    },

    draw(painter: Painter, view: Box, time: number): void {
      painter.context.save();
      painter.context.translate(view.left, view.top);
      particles.draw(painter, time);
      painter.context.restore();
    },
  };
}
