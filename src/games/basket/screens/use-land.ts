import { useState } from 'react';
import { wrongProp } from '../../../shell/mount/props.ts';
import { useHostCallback } from '../../../shell/mount/use-host-callback.ts';
import { isLand, LANDS, type Land } from '../lands.ts';
import type { BasketAdventuresProps } from '../props.ts';

/** The chosen land, or null on the menu: controlled by `theme` or not, as an input is by `value`. */
export function useLand({ theme, defaultTheme = null, onThemeChange }: BasketAdventuresProps) {
  const [chosen, setChosen] = useState(defaultTheme);
  const announce = useHostCallback(onThemeChange);
  const land = theme === undefined ? chosen : theme;
  if (land !== null && !isLand(land)) {
    throw wrongProp(theme === undefined ? 'defaultTheme' : 'theme', land, `one of ${LANDS.join(', ')}`);
  }

  function choose(next: Land | null): void {
    setChosen(next);
    announce(next);
  }

  return [land, choose] as const;
}
