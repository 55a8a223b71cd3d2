import { closestTo } from '../../../runtime/dom.ts';
import type { Direction } from '../../../runtime/input/gamepad.ts';
import { meaningOf } from '../../../runtime/input/keyboard.ts';
import { isDeaf, navigate, pressFocused } from '../../../shell/mount/menu-input.ts';
import { useShell, useShellState } from '../../../shell/mount/store.ts';
import { useTakePress } from '../../../shell/mount/use-take-press.ts';
import { MENU_SOUNDS } from '../../../shell/ui/sounds.ts';
import type { FarmHud } from '../rules/hud.ts';

type Meanings = Partial<Record<string, Direction | 'confirm'>>;

const IN_A_ROW: Meanings = { left: 'left', right: 'right', nextKind: 'down', tend: 'confirm' };
/** Each can look round, but spending the shared purse takes Space or Enter, which is under nobody's hand. */
const IN_THE_SHOP: Meanings = { ...IN_A_ROW, tend: 'up' };

/** What a seat's keys do on the screen that is showing. In the garden they are the farmer's. */
export function menuMeaningsOf({ isShopping, phase }: FarmHud): Meanings | undefined {
  if (isShopping) return IN_THE_SHOP;
  return phase === 'growing' ? undefined : IN_A_ROW;
}

/** Lets either half of a shared keyboard work the screens between waves. */
export function useSeatKeys(meanings: Meanings | undefined): void {
  const { seats, speaker } = useShell();
  const isInDialog = useShellState(({ settingsPage, isJoining }) => settingsPage !== null || isJoining);

  useTakePress(meanings !== undefined && seats.length > 1 && !isInDialog, (press) => {
    if ('button' in press) return false;
    const root = closestTo(press.target, '.dda');
    const action = seats.map(({ bindings }) => meaningOf(press, bindings.keys)).find(Boolean);
    const meaning = action && meanings?.[action];
    if (!root || !meaning) return false;
    if (isDeaf(root)) return true;
    if (meaning === 'confirm') pressFocused(root);
    else if (navigate(root, meaning, false)) speaker.play(MENU_SOUNDS.move);
    return true;
  });
}
