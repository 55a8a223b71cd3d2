import { useState } from 'react';
import { Button } from '../Button.tsx';
import { Screen } from '../Screen.tsx';
import { useShell } from '../store.ts';
import { Styles } from '../Styles.tsx';
import { Title } from '../Title.tsx';
import { ComfortPage } from './ComfortPage.tsx';
import { ControlsPage } from './ControlsPage.tsx';
import { ProgressPage } from './ProgressPage.tsx';
import css from './settings.css?inline';

const PAGES = [
  { name: 'Comfort', icon: 'sound', Page: ComfortPage },
  { name: 'Controls', icon: 'gamepad', Page: ControlsPage },
  { name: 'Progress', icon: 'save', Page: ProgressPage },
] as const;

export function SettingsScreen() {
  const { store, game, props } = useShell();
  const [shown, setShown] = useState<(typeof PAGES)[number]>(PAGES[0]);
  const pages = PAGES.filter(
    ({ name }) => (name !== 'Controls' || game) && (name !== 'Progress' || props.storageKey !== null),
  );

  return (
    <Screen label="Settings" className="dda-centred dda-veil">
      <Styles name="settings">{css}</Styles>
      <div className="dda-panel dda-settings">
        <Title>Settings</Title>
        <nav aria-label="Settings pages">
          {pages.map((page) => (
            <Button
              key={page.name}
              icon={page.icon}
              aria-pressed={page === shown}
              onClick={() => setShown(page)}
            >
              {page.name}
            </Button>
          ))}
        </nav>
        <shown.Page />
        <Button icon="tick" isMain onClick={() => store.setState({ isSettingsOpen: false })}>
          Done
        </Button>
      </div>
    </Screen>
  );
}
