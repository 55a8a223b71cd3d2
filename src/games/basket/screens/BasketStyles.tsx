import { Styles } from '../../../shell/ui/Styles.tsx';
import blanketCss from './blanket.css?inline';
import hudCss from './hud.css?inline';
import instructionsCss from './instructions.css?inline';
import lessonCss from './lesson.css?inline';
import menuCss from './menu.css?inline';
import pauseCss from './pause.css?inline';
import picnicLessonCss from './picnic-lesson.css?inline';
import picnicCss from './picnic.css?inline';
import resultsCss from './results.css?inline';

const CSS = [
  menuCss,
  instructionsCss,
  lessonCss,
  hudCss,
  blanketCss,
  pauseCss,
  resultsCss,
  picnicCss,
  picnicLessonCss,
].join('');

export function BasketStyles() {
  return <Styles name="basket">{CSS}</Styles>;
}
