import { step } from '../../../../src/games/dreams/rules/step.ts';
import { createCamera } from '../../../../src/games/dreams/view/camera/index.ts';
import { encloses, inset } from '../../../../src/sim/box.ts';

/** Points the real camera at a dream on one of the `SCREENS`. Each tick gives a shot, to ask what can be seen. */
export function film(state, { layout, thumbsTop }) {
  const camera = createCamera(state);
  camera.fit(layout);
  const { width, clear } = layout;
  const overThumbs = { left: 0, top: clear.top, right: width, bottom: Math.min(thumbsTop, clear.bottom) };

  // One input, or a list with one for each seat.
  return (inputs) => {
    const events = step(state, [inputs].flat());
    if (events.some(({ type }) => type === 'returned' || type === 'roomEntered')) camera.cut();
    else camera.follow();
    const [view, scale] = [camera.view(1), camera.scaleFor(width)];
    const isIn = (area, { left, top, right, bottom }) =>
      encloses(inset(area, -0.01), {
        left: (left - view.left) * scale,
        top: (top - view.top) * scale,
        right: (right - view.left) * scale,
        bottom: (bottom - view.top) * scale,
      });
    return {
      events,
      pj: { ...state.players[0] },
      room: state.level.id,
      /** The room, whichever way up it now is. */
      tiles: state.level.room,
      section: state.level.room.sections[state.level.checkpoint].id,
      view,
      scale,
      /** Between the HUD and the hint, though perhaps behind a see-through thumb button. */
      shows: (box) => isIn({ ...clear, left: 0, right: width }, box),
      showsUncovered: (box) => isIn(clear, box) || isIn(overThumbs, box),
    };
  };
}
