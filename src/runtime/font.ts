import { windowOf } from './dom.ts';
import fredoka from './fredoka.woff2';

/** No host will have a font of this name. */
const FAMILY = 'Daydream Fredoka';

/** Adds the bundled font where `element` is. In CSS it would swell server-rendered HTML. */
export function addFont(element: Element): void {
  // Words on the canvas are lettered in the script's own page.
  for (const { document, FontFace } of new Set([window, windowOf(element)])) {
    if ([...document.fonts].some(({ family }) => family.includes(FAMILY))) continue;
    document.fonts.add(new FontFace(FAMILY, `url("${fredoka}")`, { weight: '500 700', display: 'swap' }));
  }
}
