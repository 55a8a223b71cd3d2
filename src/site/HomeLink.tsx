import { useState, type MouseEvent } from 'react';
import { Link } from 'react-router';
import { useShell } from '../shell/mount/store.ts';
import { isLive, usePlayStatus } from '../shell/play/play-status.ts';
import { DEAF_TO_TAPS_MS } from '../shell/screens/use-deafness.ts';
import { Icon } from '../shell/ui/Icon.tsx';
import { useTimeout } from '../shell/ui/use-timeout.ts';
import { useSiteWords } from './words/index.ts';

/** The way to the lobby. One stray tap must not end a run, so during play it pauses instead. */
export function HomeLink() {
  const t = useSiteWords();
  const { actions } = useShell();
  const status = usePlayStatus();
  const [hasJustPaused, setHasJustPaused] = useState(false);

  // A slow second tap must not end the run either.
  useTimeout(hasJustPaused, DEAF_TO_TAPS_MS, () => setHasJustPaused(false));

  function pauseFirst(event: MouseEvent) {
    if (!isLive(status)) return;
    event.preventDefault();
    actions.pause();
    setHasJustPaused(true);
  }

  return (
    <Link
      to="/"
      className="dda-round"
      aria-label={t('common.home')}
      title={t('common.home')}
      data-shortcut="leave"
      style={hasJustPaused ? { pointerEvents: 'none' } : undefined}
      onClick={pauseFirst}
    >
      <Icon name="home" />
    </Link>
  );
}
