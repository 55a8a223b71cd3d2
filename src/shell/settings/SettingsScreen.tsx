import { use, type CSSProperties } from 'react';
import gamepad from '../art/gamepad.svg';
import { useShell, useShellState } from '../mount/store.ts';
import { ScreenLayer } from '../screens/ScreenLayer.tsx';
import { ScreenStack } from '../screens/ScreenStack.tsx';
import { Button } from '../ui/Button.tsx';
import { Styles } from '../ui/Styles.tsx';
import { Title } from '../ui/Title.tsx';
import { ChooseLanguageContext } from '../words/choice.ts';
import { useShellWords } from '../words/index.ts';
import chest from './art/chest.svg';
import cloudBank from './art/cloud-bank.svg';
import globe from './art/globe.svg';
import horn from './art/horn.svg';
import { ComfortPage } from './ComfortPage.tsx';
import { ControlsPage } from './ControlsPage.tsx';
import { LanguagePage } from './LanguagePage.tsx';
import { ProgressPage } from './ProgressPage.tsx';
import { useProgress } from './use-progress.tsx';
import comfortCss from './comfort-page.css?inline';
import controlsCss from './controls-page.css?inline';
import languageCss from './language-page.css?inline';
import pageCss from './page.css?inline';
import progressCss from './progress-page.css?inline';
import css from './settings.css?inline';
import sliderCss from './slider.css?inline';

const CSS = css + pageCss + comfortCss + sliderCss + controlsCss + progressCss + languageCss;
const SCENERY = { '--scenery': `url(${JSON.stringify(cloudBank)})` } as CSSProperties;

export function SettingsScreen() {
  const t = useShellWords();
  const { actions, game, props } = useShell();
  const shown = useShellState((state) => state.settingsPage);
  const progress = useProgress();
  const choose = use(ChooseLanguageContext);
  const pages = (
    [
      { name: 'comfort', picture: horn, page: <ComfortPage /> },
      { name: 'controls', picture: gamepad, page: game && <ControlsPage /> },
      {
        name: 'progress',
        picture: chest,
        page: props.storageKey !== null && <ProgressPage progress={progress} />,
      },
      { name: 'language', picture: globe, page: choose && <LanguagePage onChoose={choose} /> },
    ] as const
  ).filter(({ page }) => page);

  const settings = (
    <ScreenLayer label={t('settings.title')} className="dda-centred dda-veil">
      <Styles name="settings">{CSS}</Styles>
      <div className="dda-panel dda-settings" style={SCENERY}>
        <Title>{t('settings.title')}</Title>
        <nav aria-label={t('settings.pages')}>
          {pages.map(({ name, picture }) => (
            <Button
              key={name}
              title={t(`settings.tabs.${name}`)}
              aria-pressed={name === shown}
              onClick={() => actions.openSettings(name)}
            >
              <img src={picture} alt="" />
              <span>{t(`settings.tabs.${name}`)}</span>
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
