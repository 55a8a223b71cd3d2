import type { ReactNode } from 'react';
import { Icon } from '../../../shell/Icon.tsx';
import { useShellState } from '../../../shell/store.ts';

const BUTTONS = {
  left: { keyboard: <Icon name="left" label="left arrow" />, gamepad: <Icon name="left" label="left" /> },
  right: {
    keyboard: <Icon name="right" label="right arrow" />,
    gamepad: <Icon name="right" label="right" />,
  },
  plant: { keyboard: 'X', gamepad: 'A' },
  water: { keyboard: 'Z', gamepad: 'A' },
  dig: { keyboard: 'C', gamepad: 'X' },
  shop: { keyboard: 'S', gamepad: 'Y' },
} satisfies Record<string, Record<'keyboard' | 'gamepad', ReactNode>>;

/** The key or gamepad button for an action. On a touch screen it shows `touch` instead, if anything. */
export function Hint({ action, touch }: { action: keyof typeof BUTTONS; touch?: ReactNode }) {
  const device = useShellState((state) => state.device);
  if (device === 'touch') return touch;
  return <kbd>{BUTTONS[action][device === 'gamepad' ? 'gamepad' : 'keyboard']}</kbd>;
}
