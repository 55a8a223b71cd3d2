import { useShell } from '../mount/store.ts';
import { RoundButton } from '../ui/Button.tsx';

export function SettingsButton() {
  const { actions } = useShell();
  return <RoundButton icon="sliders" label="Settings" onClick={() => actions.openSettings()} />;
}
