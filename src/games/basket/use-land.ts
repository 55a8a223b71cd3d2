import { useState } from 'react';
import { tellHost, wrongProp } from '../../shell/props.ts';
import { isLand, LANDS, type Land } from './lands.ts';
import type { BasketAdventuresProps } from './props.ts';

/** The chosen land, or null on the menu: controlled by `theme` or not, as an input is by `value`. */
export function useLand({ theme, defaultTheme = null, onThemeChange }: BasketAdventuresProps) {
  const [chosen, setChosen] = useState(defaultTheme);
  const land = theme === undefined ? chosen : theme;
  if (land !== null && !isLand(land)) {
    throw wrongProp(theme === undefined ? 'defaultTheme' : 'theme', land, `one of ${LANDS.join(', ')}`);
  }

  function choose(next: Land | null): void {
    setChosen(next);
    tellHost(() => onThemeChange?.(next));
  }

  return [land, choose] as const;
}
