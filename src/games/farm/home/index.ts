// All that only the home garden needs. It is downloaded when she goes there.
import { loadPictures } from '../../../runtime/canvas/pictures.ts';
import { HOME_TUNE } from './audio/index.ts';
import { HomeScreen } from './screens/HomeScreen.tsx';
import { HOME_PICTURES } from './view/index.ts';

export async function loadHome() {
  return { HomeScreen, tune: HOME_TUNE, pictures: await loadPictures(HOME_PICTURES) };
}
