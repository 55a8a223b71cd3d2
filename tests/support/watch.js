import { createPainter } from '../../src/runtime/canvas/create-painter.ts';
import { createSprites } from '../../src/runtime/canvas/sprites.ts';
import { NO_INPUT } from '../../src/sim/game.ts';

/** A prime, so that frames fall on every part of every cycle. */
const TICKS_PER_FRAME = 7;

export const SCREENS = { wide: { width: 750, height: 342 }, tall: { width: 390, height: 664 } };

/** What `loadRun` needs of the shell and the saves, none of which it keeps. */
export function surroundings() {
  const shell = {
    speaker: { play() {} },
    announce() {},
    words: () => (key) => key,
    seats: [{ isGentle: false }],
  };
  const ignore = () => {};
  return {
    shell,
    speedMark: { slowest: 1 },
    words: () => Object.assign((key) => key, { number: String, list: String }),
    save: ignore,
    onFinish: ignore,
    saveBest: ignore,
    countPicnic: ignore,
    updateAlbum: ignore,
    updateAlbums: ignore,
    updateSharedBests: ignore,
    readHome: () => ({ flowers: {} }),
    updateHomes: ignore,
    updateRecords: ignore,
    updateSharedRecords: ignore,
  };
}

/** Plays a recording through a run's real view. Every fifth frame has reduced motion. Returns the frames drawn. */
export function watch(run, recording, canvas, onFrame = () => {}) {
  const sprites = createSprites(run.pictures);
  const painter = createPainter(canvas.getContext('2d'), sprites);
  const ticks = recording.reduce((sum, [count]) => sum + count, 0);
  let frames = 0;
  run.playBack(recording);
  for (let tick = 0; tick < ticks; tick++) {
    if (tick % TICKS_PER_FRAME === 0) {
      painter.aim(run.projection(canvas));
      run.draw(painter, { blend: (frames % 4) / 3, isMotionReduced: frames % 5 === 4 });
      if (canvas.saves !== 0) throw new Error(`The context was left saved at tick ${tick}.`);
      onFrame();
      frames += 1;
    }
    // As on a display that shows every tick.
    sprites.endFrame();
    run.tick([NO_INPUT], 1);
  }
  return frames;
}
