import type { ReactNode } from 'react';
import { useShellWords } from '../words/index.ts';
import { Button } from './Button.tsx';
import type { IconName } from './Icon.tsx';
import { Words } from './Words.tsx';

interface ToggleProps {
  icon?: IconName;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
  children: ReactNode;
}

export function Toggle({ isOn, onChange, children, ...rest }: ToggleProps) {
  const t = useShellWords();
  return (
    <Button
      className="dda-button dda-toggle"
      {...rest}
      role="switch"
      aria-checked={isOn}
      onClick={() => onChange(!isOn)}
    >
      <Words>{children}</Words>
      <span className="dda-track" aria-hidden>
        {t(isOn ? 'common.on' : 'common.off')}
      </span>
    </Button>
  );
}
