import type { View } from '../../../../runtime/run.ts';
import { DECORATION_STILLS } from '../art/stills.ts';
import type { HomeEvent } from '../rules/events.ts';
import type { Stage } from './stage.ts';

/** Every picture that the view draws. */
export const HOME_PICTURES: readonly string[] = Object.values(DECORATION_STILLS).map(
  ({ picture }) => picture,
);

/** `stage` is asked on every frame. A tap on a thing is answered when `update` hears of it as an event. */
export function createHomeView(stage: () => Stage): View<HomeEvent> {
  return {
    projection({ width }) {
      const { left, top, right } = stage().seen;
      const scale = width / (right - left);
      return { scale, x: -left * scale, y: -top * scale };
    },
    update() {},
    draw(painter) {
      painter.context.fillStyle = '#80d07c';
      painter.context.fillRect(0, 0, 2000, 2000);
      for (const { decoration, x, y } of stage().home.placed)
        painter.sprite(DECORATION_STILLS[decoration].picture, x, y, { pivot: 1 });
    },
  };
}
