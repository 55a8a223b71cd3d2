import type { ReactNode } from 'react';
import { meaningOf } from '../../../runtime/input/keyboard.ts';
import { isPauseKey } from '../../../shell/mount/menu-input.ts';
import { useShell, useShellState } from '../../../shell/mount/store.ts';
import { useTakePress } from '../../../shell/mount/use-take-press.ts';
import { usePlayStatus } from '../../../shell/play/play-status.ts';
import { Button } from '../../../shell/ui/Button.tsx';
import { KeyCap } from '../../../shell/ui/Prompt.tsx';
import { MENU_SOUNDS } from '../../../shell/ui/sounds.ts';

const PAD_BUTTON = 'north';

interface SideButtonProps {
  /** The key that presses it. With none, any key or button does. */
  hotkey?: string;
  label: string;
  onPress: () => void;
  /** Its picture. */
  children: ReactNode;
}

/** A button under Pause. It has a key and a gamepad button of its own, since in play nothing may take the focus. */
export function SideButton({ hotkey, label, onPress, children }: SideButtonProps) {
  const { seats, speaker } = useShell();
  const device = useShellState((state) => state.device);
  const isPlaying = usePlayStatus() === 'playing';
  // A player's own controls come first.
  const isKeyFree = hotkey !== undefined && !seats.some(({ bindings }) => bindings.keys[hotkey]);
  const isPadFree = hotkey !== undefined && !seats.some(({ bindings }) => bindings.pad[PAD_BUTTON]);

  useTakePress(isPlaying, (press) => {
    if (hotkey === undefined) {
      if (!('button' in press ? press.button === 'pause' : isPauseKey(press))) onPress();
      return false;
    }
    const isOwn =
      'button' in press
        ? isPadFree && press.button === PAD_BUTTON
        : isKeyFree && meaningOf(press, { [hotkey]: true });
    if (!isOwn) return false;
    speaker.play(MENU_SOUNDS.press);
    onPress();
    return true;
  });

  return (
    <Button
      className="dda-button dda-side-button"
      tabIndex={-1}
      // Space has to keep its meaning.
      onMouseDown={(event) => event.preventDefault()}
      onClick={onPress}
    >
      {children}
      <span className="dda-side-label">{label}</span>
      {device === 'keyboard' && isKeyFree && <KeyCap device="keys" name={hotkey} />}
      {device === 'gamepad' && isPadFree && <KeyCap device="pad" name={PAD_BUTTON} />}
    </Button>
  );
}
