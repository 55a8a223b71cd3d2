import { useShellState, type ShellState } from '../../../../shell/mount/store.ts';

/** She moves a focus, by keys or a gamepad, and does not point. */
export const isSteering = ({ device }: ShellState) => device === 'keyboard' || device === 'gamepad';

export const useIsSteering = () => useShellState(isSteering);
