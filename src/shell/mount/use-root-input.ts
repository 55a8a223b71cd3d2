import { createContext, use, useEffect, useEffectEvent, useLayoutEffect, type RefObject } from 'react';
import { watchAttention } from '../../runtime/attention.ts';
import { watchFullscreen } from '../../runtime/fullscreen.ts';
import type { Bindings } from '../../runtime/input/bindings.ts';
import { shieldDoubleTaps } from '../../runtime/input/double-taps.ts';
import { meaningOf } from '../../runtime/input/keyboard.ts';
import { watchTouchPresses } from '../../runtime/input/touch-presses.ts';
import { pressShortcut, watchMenuKeys, watchMenuPad, type MenuCommand } from './menu-input.ts';
import { isAttended, useShell, useShellState, type Device } from './store.ts';

/** The site remembers the device from page to page, so that a prompt is right before the first press on a new one. */
export const LastDeviceContext = createContext<RefObject<Device | null> | null>(null);

/** Follows who is playing and with what, and passes on their menu commands. `onCommand` returns whether one had a use. */
export function useRootInput(
  rootRef: RefObject<HTMLElement | null>,
  onCommand: (command: MenuCommand) => boolean,
) {
  const { store, speaker, seats, readsAloud } = useShell();
  const lastDeviceRef = use(LastDeviceContext);
  /** A game's own key, such as Farm's for the shop, presses a menu's button of that name. */
  const obey = useEffectEvent(
    (command: MenuCommand | undefined, findAction: (bindings: Bindings<string>) => string | undefined) => {
      if (command) return onCommand(command);
      return seats.some(({ bindings }) => {
        const action = findAction(bindings);
        return action && rootRef.current && pressShortcut(rootRef.current, action);
      });
    },
  );
  const noteDevice = useEffectEvent((device: Device) => {
    if (lastDeviceRef) lastDeviceRef.current = device;
    if (store.getState().device !== device) store.setState({ device });
  });
  const unlock = useEffectEvent(() => {
    speaker.unlock();
    if (readsAloud) speaker.unlockVoice();
  });

  useLayoutEffect(() => {
    const root = rootRef.current;
    if (!root) return undefined;
    const listening = new AbortController();
    const { signal } = listening;

    noteDevice(lastDeviceRef?.current ?? (matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard'));
    root.addEventListener(
      'pointerdown',
      (event) => noteDevice(event.pointerType === 'mouse' ? 'mouse' : 'touch'),
      { signal },
    );
    // Browsers let sound start on a key or mouse press, but on a finger's release.
    for (const gesture of ['keydown', 'mousedown', 'pointerup', 'touchend']) {
      root.addEventListener(gesture, () => unlock(), { signal });
    }
    watchMenuKeys(
      root,
      (event, command) => {
        noteDevice('keyboard');
        return store.getState().takePress?.(event) || obey(command, ({ keys }) => meaningOf(event, keys));
      },
      signal,
    );
    watchTouchPresses(root, signal);
    shieldDoubleTaps(root, signal);
    watchAttention(root, store.setState, signal);
    watchFullscreen(root, (fullscreen) => store.setState({ fullscreen }), signal);
    return () => listening.abort();
  }, [rootRef, lastDeviceRef, store]);

  const isListening = useShellState(isAttended);
  useEffect(() => {
    if (!isListening) return undefined;
    return watchMenuPad((press, command) => {
      noteDevice('gamepad');
      speaker.unlock();
      if (!store.getState().takePress?.(press)) obey(command, ({ pad }) => pad[press.button]);
    });
  }, [isListening, speaker, store]);
}
