import type { ReactNode } from 'react';
import { Button } from './Button.tsx';
import { Screen } from './Screen.tsx';
import { useShell } from './store.ts';
import { Title } from './Title.tsx';

export function PauseScreen({ picture, children }: { picture: ReactNode; children: ReactNode }) {
  const { store, props } = useShell();
  return (
    <Screen label="Paused" className="dda-centred dda-veil" interrupts>
      <div className="dda-panel dda-pause">
        <header>
          <Title>Paused</Title>
          {picture}
        </header>
        {/* Only the host can lift its own pause. The button stays, so that Space never falls on Restart. */}
        <Button
          icon="play"
          isMain
          aria-disabled={props.paused}
          onClick={() => store.setState({ isPaused: false })}
        >
          Resume
        </Button>
        <Button icon="sliders" onClick={() => store.setState({ isSettingsOpen: true })}>
          Settings
        </Button>
        {children}
      </div>
    </Screen>
  );
}
