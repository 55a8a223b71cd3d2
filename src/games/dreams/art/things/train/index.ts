import bigWheel from './big-wheel.svg';
import bookWagon from './book-wagon.svg';
import buffer from './buffer.svg';
import engine from './engine.svg';
import faceAhead from './face-ahead.svg';
import faceBack from './face-back.svg';
import faceDozing from './face-dozing.svg';
import icon from './icon.svg';
import pillowWagon from './pillow-wagon.svg';
import rail from './rail.svg';
import rod from './rod.svg';
import wheel from './wheel.svg';

/** Cars, rails and buffers have the floor in the middle of their pictures. */
export const TRAIN_PARTS = {
  engine,
  faceAhead,
  faceBack,
  faceDozing,
  pillowWagon,
  bookWagon,
  wheel,
  bigWheel,
  rod,
  rail,
  buffer,
};

export const TRAIN_ICON = icon;
