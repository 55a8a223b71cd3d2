import { isPointing, useShellState, type ShellState } from '../../../../shell/mount/store.ts';

/** She moves a focus, by keys or a gamepad, and does not point. */
export const isSteering = (state: ShellState) => !isPointing(state);

export const useIsSteering = () => useShellState(isSteering);
