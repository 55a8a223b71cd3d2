import { Styles } from '../../../shell/ui/Styles.tsx';
import hudCss from './hud.css?inline';
import pauseCss from './pause.css?inline';
import storyCss from './story.css?inline';

/** For the story, and for a made room that is opened without it. */
export function DreamStyles() {
  return <Styles name="dreams">{storyCss + hudCss + pauseCss}</Styles>;
}
