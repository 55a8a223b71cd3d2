import { use } from 'react';
import { useShell, useShellState } from '../mount/store.ts';
import { ScreenLayer } from '../screens/ScreenLayer.tsx';
import { ScreenStack } from '../screens/ScreenStack.tsx';
import { Button } from '../ui/Button.tsx';
import { Styles } from '../ui/Styles.tsx';
import { Title } from '../ui/Title.tsx';
import { ChooseLanguageContext } from '../words/choice.ts';
import { useShellWords } from '../words/index.ts';
import { ComfortPage } from './ComfortPage.tsx';
import { ControlsPage } from './ControlsPage.tsx';
import { LanguagePage } from './LanguagePage.tsx';
import { ProgressPage } from './ProgressPage.tsx';
import { useProgress } from './use-progress.tsx';
import controlsCss from './controls-page.css?inline';
import languageCss from './language-page.css?inline';
import css from './settings.css?inline';
import sliderCss from './slider.css?inline';

export function SettingsScreen() {
  const t = useShellWords();
  const { actions, game, props } = useShell();
  const shown = useShellState((state) => state.settingsPage);
  const progress = useProgress();
  const choose = use(ChooseLanguageContext);
  const pages = (
    [
      { name: 'comfort', icon: 'sound', page: <ComfortPage /> },
      { name: 'controls', icon: 'gamepad', page: game && <ControlsPage /> },
      {
        name: 'progress',
        icon: 'save',
        page: props.storageKey !== null && <ProgressPage progress={progress} />,
      },
      { name: 'language', icon: 'globe', page: choose && <LanguagePage onChoose={choose} /> },
    ] as const
  ).filter(({ page }) => page);

  const settings = (
    <ScreenLayer label={t('settings.title')} className="dda-centred dda-veil">
      <Styles name="settings">{css + controlsCss + sliderCss + languageCss}</Styles>
      <div className="dda-panel dda-settings">
        <Title>{t('settings.title')}</Title>
        <nav aria-label={t('settings.pages')}>
          {pages.map(({ name, icon }) => (
            <Button
              key={name}
              icon={icon}
              aria-pressed={name === shown}
              onClick={() => actions.openSettings(name)}
            >
              {t(`settings.tabs.${name}`)}
            </Button>
          ))}
        </nav>
        {pages.find(({ name }) => name === shown)?.page}
        <Button icon="tick" isMain onClick={actions.closeSettings}>
          {t('common.done')}
        </Button>
      </div>
    </ScreenLayer>
  );

  return <ScreenStack screens={[settings, progress.question]} />;
}
