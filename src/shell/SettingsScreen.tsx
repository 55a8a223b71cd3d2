import type { CSSProperties } from 'react';
import { Button } from './Button.tsx';
import { Icon, type IconName } from './Icon.tsx';
import { SaveNotice } from './SaveNotice.tsx';
import { Screen } from './Screen.tsx';
import { MENU_SOUNDS } from './sounds.ts';
import { useShell } from './store.ts';
import { Title } from './Title.tsx';

export function SettingsScreen() {
  const { store, speaker, settings } = useShell();
  const { data, problem, update } = settings;

  function setEffects(effects: number) {
    update((current) => ({ ...current, effects }));
    speaker.play(MENU_SOUNDS.press);
  }

  return (
    <Screen label="Settings" className="dda-centred dda-veil">
      <div className="dda-panel dda-stack">
        <Title>Settings</Title>
        <Volume
          label="Music"
          icon="music"
          value={data.music}
          onChange={(music) => update((current) => ({ ...current, music }))}
        />
        <Volume label="Effects" icon="sound" value={data.effects} onChange={setEffects} />
        <Button icon="tick" isMain onClick={() => store.setState({ isSettingsOpen: false })}>
          Done
        </Button>
      </div>
      <SaveNotice problem={problem} />
    </Screen>
  );
}

interface VolumeProps {
  label: string;
  icon: IconName;
  value: number;
  onChange: (value: number) => void;
}

function Volume({ label, icon, value, onChange }: VolumeProps) {
  const percent = Math.round(value * 100);
  return (
    <label className="dda-volume">
      <Icon name={icon} />
      {label}
      <span aria-hidden>{percent === 0 ? 'Off' : `${percent}%`}</span>
      <input
        type="range"
        step={10}
        value={percent}
        style={{ '--filled': value } as CSSProperties}
        onChange={(event) => onChange(event.currentTarget.valueAsNumber / 100)}
      />
    </label>
  );
}
