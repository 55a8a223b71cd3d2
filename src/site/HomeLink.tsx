import type { MouseEvent } from 'react';
import { Link } from 'react-router';
import { useShell } from '../shell/mount/store.ts';
import { isLive, usePlayStatus } from '../shell/play/play-status.ts';
import { Icon } from '../shell/ui/Icon.tsx';

/** The way to the lobby. One stray tap must not end a run, so during play it pauses instead. */
export function HomeLink() {
  const { actions } = useShell();
  const status = usePlayStatus();

  function pauseFirst(event: MouseEvent) {
    if (!isLive(status)) return;
    event.preventDefault();
    actions.pause();
  }

  return (
    <Link
      to="/"
      className="dda-round"
      aria-label="Back to the lobby"
      title="Back to the lobby"
      data-shortcut="leave"
      onClick={pauseFirst}
    >
      <Icon name="home" />
    </Link>
  );
}
