import type { Controls } from '../../runtime/input/bindings.ts';
import type { Action } from './rules/state.ts';

export const CONTROLS: Controls<Action> = {
  left: { label: 'controls.left', keys: ['arrowleft', 'a'], pad: ['left'] },
  right: { label: 'controls.right', keys: ['arrowright', 'd'], pad: ['right'] },
};
