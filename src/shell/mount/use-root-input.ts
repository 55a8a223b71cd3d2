import { createContext, use, useEffect, useEffectEvent, useLayoutEffect, type RefObject } from 'react';
import { watchAttention } from '../../runtime/attention.ts';
import { shieldDoubleTaps } from '../../runtime/input/double-taps.ts';
import type { PadButton } from '../../runtime/input/gamepad.ts';
import { meaningOf } from '../../runtime/input/keyboard.ts';
import { watchTouchPresses } from '../../runtime/input/touch-presses.ts';
import { pressShortcut, watchMenuKeys, watchMenuPad, type MenuCommand } from './menu-input.ts';
import { isAttended, useShell, useShellState, type Device } from './store.ts';

/** The site remembers the device from page to page, so that a prompt is right before the first press on a new one. */
export const LastDeviceContext = createContext<RefObject<Device | null> | null>(null);

/** Follows who is playing and with what, and passes on their menu commands. */
export function useRootInput(
  rootRef: RefObject<HTMLElement | null>,
  onCommand: (command: MenuCommand) => void,
) {
  const { store, speaker, bindings } = useShell();
  const lastDeviceRef = use(LastDeviceContext);
  const obey = useEffectEvent(onCommand);
  // A game's own key, such as Farm's for the shop, also presses a menu's button of that name.
  const pressFor = useEffectEvent((action: string | undefined) => {
    if (action && rootRef.current) pressShortcut(rootRef.current, action);
  });
  const obeyKey = useEffectEvent(
    (event: KeyboardEvent) => event.repeat || pressFor(meaningOf(event, bindings.keys)),
  );
  const obeyButton = useEffectEvent((button: PadButton) => pressFor(bindings.pad[button]));
  const noteDevice = useEffectEvent((device: Device) => {
    if (lastDeviceRef) lastDeviceRef.current = device;
    if (store.getState().device !== device) store.setState({ device });
  });

  useLayoutEffect(() => {
    const root = rootRef.current;
    if (!root) return undefined;
    const listening = new AbortController();
    const { signal } = listening;

    noteDevice(lastDeviceRef?.current ?? (matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard'));
    root.addEventListener('keydown', () => noteDevice('keyboard'), { signal });
    root.addEventListener(
      'pointerdown',
      (event) => noteDevice(event.pointerType === 'mouse' ? 'mouse' : 'touch'),
      { signal },
    );
    // Browsers let sound start on a key or mouse press, but on a finger's release.
    for (const gesture of ['keydown', 'mousedown', 'pointerup', 'touchend']) {
      root.addEventListener(gesture, () => speaker.unlock(), { signal });
    }
    watchMenuKeys(
      root,
      (command) => obey(command),
      (event) => obeyKey(event),
      signal,
    );
    watchTouchPresses(root, signal);
    shieldDoubleTaps(root, signal);
    watchAttention(root, store.setState, signal);
    return () => listening.abort();
  }, [rootRef, lastDeviceRef, store, speaker]);

  const isListening = useShellState(isAttended);
  useEffect(() => {
    if (!isListening) return undefined;
    return watchMenuPad((button, command) => {
      noteDevice('gamepad');
      speaker.unlock();
      const { takePadPress } = store.getState();
      if (takePadPress) takePadPress(button);
      else if (command) obey(command);
      else obeyButton(button);
    });
  }, [isListening, speaker, store]);
}
