import type { Controls } from '../../runtime/input/bindings.ts';
import { KINDS } from './rules/kinds.ts';
import type { Action } from './rules/state.ts';

export const CONTROLS: Controls<Action> = {
  left: { label: 'controls.left', keys: ['arrowleft'], pad: ['left', 'stick-left'] },
  right: { label: 'controls.right', keys: ['arrowright'], pad: ['right', 'stick-right'] },
  plant: { label: 'controls.plant', keys: ['x'], pad: [] },
  water: { label: 'controls.water', keys: ['z'], pad: [] },
  tend: { label: 'controls.tend', keys: [' '], pad: ['confirm'] },
  dig: { label: 'controls.dig', keys: ['c'], pad: ['west'] },
  previousKind: { label: 'controls.previousKind', keys: ['arrowup'], pad: ['leftBumper', 'up'] },
  nextKind: { label: 'controls.nextKind', keys: ['arrowdown'], pad: ['rightBumper', 'down'] },
  shop: { label: 'controls.shop', keys: ['s'], pad: ['north'] },
  ...Object.fromEntries(KINDS.map((_, index) => [`kind${index}`, { keys: [String(index + 1)], pad: [] }])),
};

/** The purse is shared, so the shop's key lies between the two halves of the keyboard, under nobody's hand. */
export const SEAT_KEYS: readonly Partial<Record<Action, string[]>>[] = [
  { left: ['a'], right: ['d'], tend: ['w'], nextKind: ['s'], shop: ['b'] },
  { left: ['arrowleft'], right: ['arrowright'], tend: ['arrowup'], nextKind: ['arrowdown'], shop: ['b'] },
];
