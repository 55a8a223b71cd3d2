import { Styles } from '../../../shell/ui/Styles.tsx';
import hudCss from './hud.css?inline';
import instructionsCss from './instructions.css?inline';
import menuCss from './menu.css?inline';
import pauseCss from './pause.css?inline';
import picnicCss from './picnic.css?inline';
import resultsCss from './results.css?inline';

export function BasketStyles() {
  return (
    <Styles name="basket">{menuCss + instructionsCss + hudCss + pauseCss + resultsCss + picnicCss}</Styles>
  );
}
