import type { ReactNode } from 'react';
import { Button } from './Button.tsx';
import { Words } from './Words.tsx';

interface ToggleProps {
  isOn: boolean;
  onChange: (isOn: boolean) => void;
  children: ReactNode;
}

export function Toggle({ isOn, onChange, children }: ToggleProps) {
  return (
    <Button
      className="dda-button dda-toggle"
      role="switch"
      aria-checked={isOn}
      onClick={() => onChange(!isOn)}
    >
      <Words>{children}</Words>
      <span className="dda-track" aria-hidden>
        {isOn ? 'On' : 'Off'}
      </span>
    </Button>
  );
}
