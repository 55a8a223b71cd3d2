import type { ReactNode } from 'react';
import heart from '../../../shell/art/heart.svg';
import star from '../../../shell/art/star.svg';
import { CLOUD_ICON, TERROR_ICON } from '../art/characters/index.ts';
import firefly from '../art/firefly/portrait.svg';
import { LUNAFUR, MASK_ICON } from '../art/lunafur/index.ts';
import { HINT_PICTURES, KEY_ICON, TWO_ICON } from '../art/things/index.ts';
import { KEY_ROOMS } from '../rooms/list.ts';
import type { Hint } from '../rules/player/hints.ts';
import type { DreamsWords } from '../words/index.ts';

/** What each hint is about. */
export const PICTURES: Record<Hint, string> = {
  ...HINT_PICTURES,
  locked: KEY_ICON,
  two: TWO_ICON,
  stars: star,
  'key-first': KEY_ICON,
  'lunafur-first': MASK_ICON,
  mask: MASK_ICON,
  dodge: LUNAFUR.pawClawed,
  paw: LUNAFUR.pawLanded,
  sweep: CLOUD_ICON,
  gate: TERROR_ICON,
  climb: MASK_ICON,
  assists: heart,
  follow: firefly,
  together: HINT_PICTURES.door,
};

/** A hint's tags stand for the player's own buttons. What is inside one is not shown, but is read aloud in its place. */
export type HintButton = 'run' | 'jump' | 'swing';

export function shown(t: DreamsWords, hint: Hint, show: (button: HintButton) => ReactNode): ReactNode {
  const buttons = { run: () => show('run'), jump: () => show('jump'), swing: () => show('swing') };
  return t.rich(`hints.${hint}`, { keys: KEY_ROOMS.length, ...buttons });
}

export function aloud(t: DreamsWords, hint: Hint): string {
  return t
    .markup(`hints.${hint}`, { keys: KEY_ROOMS.length, run: String, jump: String, swing: String })
    .trim();
}
