import type { ReactNode } from 'react';
import { useShell } from '../mount/store.ts';
import { Button } from '../ui/Button.tsx';
import { Title } from '../ui/Title.tsx';
import { useShellWords } from '../words/index.ts';
import { ScreenLayer } from './ScreenLayer.tsx';

interface PauseScreenProps {
  picture: ReactNode;
  onResume: () => void;
  children: ReactNode;
}

export function PauseScreen({ picture, onResume, children }: PauseScreenProps) {
  const t = useShellWords();
  const { actions, props } = useShell();
  return (
    <ScreenLayer label={t('pause.title')} className="dda-centred dda-veil" interrupts="asked">
      <div className="dda-panel dda-pause">
        <header>
          <Title>{t('pause.title')}</Title>
          {picture}
        </header>
        {/* Only the host can lift its own pause. The button stays, so that Space never falls on Restart. */}
        <Button icon="play" isMain aria-disabled={props.paused} onClick={onResume}>
          {t('pause.resume')}
        </Button>
        <Button icon="sliders" onClick={() => actions.openSettings()}>
          {t('settings.title')}
        </Button>
        {children}
      </div>
    </ScreenLayer>
  );
}
