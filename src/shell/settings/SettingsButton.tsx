import { useShell } from '../mount/store.ts';
import { RoundButton } from '../ui/Button.tsx';
import { useShellWords } from '../words/index.ts';

export function SettingsButton() {
  const t = useShellWords();
  const { actions } = useShell();
  return <RoundButton icon="sliders" label={t('settings.title')} onClick={() => actions.openSettings()} />;
}
