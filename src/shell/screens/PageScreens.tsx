import type { ReactNode } from 'react';
import { RootElement } from '../mount/RootElement.tsx';
import { useShell, useShellState } from '../mount/store.ts';
import { WaitSign } from '../play/WaitSign.tsx';
import { SaveNotice } from '../saves/SaveNotice.tsx';
import { SettingsButton } from '../settings/SettingsButton.tsx';
import { MENU_SOUNDS } from '../ui/sounds.ts';
import { ScreenStack } from './ScreenStack.tsx';
import { useDialogs } from './use-dialogs.ts';

interface PageScreensProps {
  /** A screen to lay over the page, and what closes it. */
  overlay?: ReactNode;
  onBack?: (() => void) | undefined;
  children: ReactNode;
}

/** The screens of a page with nothing to play, such as the lobby: its own, and the settings. */
export function PageScreens({ overlay, onBack, children }: PageScreensProps) {
  const { actions, speaker, settings } = useShell();
  const isSettingsOpen = useShellState((state) => state.settingsPage !== null);
  const dialogs = useDialogs(isSettingsOpen);

  function goBack(): boolean {
    const close = isSettingsOpen ? actions.closeSettings : onBack;
    if (!close) return false;
    close();
    speaker.play(MENU_SOUNDS.pause);
    return true;
  }

  return (
    <RootElement tools={<SettingsButton />} onCommand={goBack}>
      <ScreenStack
        screens={[children, overlay, dialogs && isSettingsOpen && <dialogs.SettingsScreen key="settings" />]}
      />
      {isSettingsOpen && !dialogs && <WaitSign />}
      <SaveNotice problem={settings.problem} isQuiet={false} />
    </RootElement>
  );
}
