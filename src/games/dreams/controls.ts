import type { Controls } from '../../runtime/input/bindings.ts';
import type { Action } from './rules/state.ts';

export const CONTROLS: Controls<Action> = {
  left: { label: 'controls.left', keys: ['arrowleft', 'a'], pad: ['left'] },
  right: { label: 'controls.right', keys: ['arrowright', 'd'], pad: ['right'] },
  jump: { label: 'controls.jump', keys: [' '], pad: ['confirm'] },
  swing: { label: 'controls.swing', keys: ['x', 'j'], pad: ['west', 'back'] },
};

export const SEAT_KEYS: readonly Record<Action, string[]>[] = [
  { left: ['a'], right: ['d'], jump: ['w'], swing: ['s'] },
  { left: ['arrowleft'], right: ['arrowright'], jump: ['arrowup'], swing: ['arrowdown'] },
];
