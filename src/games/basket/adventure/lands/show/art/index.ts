import eyesHappy from './eyes-happy.svg';
import eyesOpen from './eyes-open.svg';
import eyesShut from './eyes-shut.svg';
import lampOff from './lamp-off.svg';
import lampOn from './lamp-on.svg';
import mouthCheeky from './mouth-cheeky.svg';
import mouthLaugh from './mouth-laugh.svg';
import mouthOh from './mouth-oh.svg';
import mouthSmile from './mouth-smile.svg';
import pupils from './pupils.svg';
import rosette from './rosette.svg';

export const SHOW_PICTURES = {
  eyesHappy,
  eyesOpen,
  eyesShut,
  lampOff,
  lampOn,
  mouthCheeky,
  mouthLaugh,
  mouthOh,
  mouthSmile,
  pupils,
  rosette,
};
