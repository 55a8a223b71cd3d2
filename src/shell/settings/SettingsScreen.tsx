import { Button } from '../Button.tsx';
import { Layers } from '../Layers.tsx';
import { Screen } from '../Screen.tsx';
import { useShell, useShellState } from '../store.ts';
import { Styles } from '../Styles.tsx';
import { Title } from '../Title.tsx';
import { ComfortPage } from './ComfortPage.tsx';
import { ControlsPage } from './ControlsPage.tsx';
import { ProgressPage } from './ProgressPage.tsx';
import { useProgress } from './use-progress.tsx';
import css from './settings.css?inline';

export function SettingsScreen() {
  const { actions, game, props } = useShell();
  const shown = useShellState((state) => state.settingsPage);
  const progress = useProgress();
  const pages = (
    [
      { name: 'Comfort', icon: 'sound', page: <ComfortPage /> },
      { name: 'Controls', icon: 'gamepad', page: game && <ControlsPage /> },
      {
        name: 'Progress',
        icon: 'save',
        page: props.storageKey !== null && <ProgressPage progress={progress} />,
      },
    ] as const
  ).filter(({ page }) => page);

  const settings = (
    <Screen label="Settings" className="dda-centred dda-veil">
      <Styles name="settings">{css}</Styles>
      <div className="dda-panel dda-settings">
        <Title>Settings</Title>
        <nav aria-label="Settings pages">
          {pages.map(({ name, icon }) => (
            <Button
              key={name}
              icon={icon}
              aria-pressed={name === shown}
              onClick={() => actions.openSettings(name)}
            >
              {name}
            </Button>
          ))}
        </nav>
        {pages.find(({ name }) => name === shown)?.page}
        <Button icon="tick" isMain onClick={actions.closeSettings}>
          Done
        </Button>
      </div>
    </Screen>
  );

  return <Layers screens={[settings, progress.question]} />;
}
