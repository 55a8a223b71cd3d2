import { Styles } from '../../../shell/ui/Styles.tsx';
import menuCss from './menu.css?inline';
import pauseCss from './pause.css?inline';

/** For the story, and for a made room that is opened without it. */
export function DreamStyles() {
  return <Styles name="dreams">{menuCss + pauseCss}</Styles>;
}
