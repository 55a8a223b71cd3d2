import type { ReactNode } from 'react';
import { useShell } from '../mount/store.ts';
import { Button } from '../ui/Button.tsx';
import { Title } from '../ui/Title.tsx';
import { ScreenLayer } from './ScreenLayer.tsx';

interface PauseScreenProps {
  picture: ReactNode;
  onResume: () => void;
  children: ReactNode;
}

export function PauseScreen({ picture, onResume, children }: PauseScreenProps) {
  const { actions, props } = useShell();
  return (
    <ScreenLayer label="Paused" className="dda-centred dda-veil" interrupts="asked">
      <div className="dda-panel dda-pause">
        <header>
          <Title>Paused</Title>
          {picture}
        </header>
        {/* Only the host can lift its own pause. The button stays, so that Space never falls on Restart. */}
        <Button icon="play" isMain aria-disabled={props.paused} onClick={onResume}>
          Resume
        </Button>
        <Button icon="sliders" onClick={() => actions.openSettings()}>
          Settings
        </Button>
        {children}
      </div>
    </ScreenLayer>
  );
}
