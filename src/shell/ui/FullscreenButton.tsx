import { useSyncExternalStore, type MouseEvent } from 'react';
import { RoundButton } from './Button.tsx';

function subscribe(onChange: () => void): () => void {
  document.addEventListener('fullscreenchange', onChange);
  return () => document.removeEventListener('fullscreenchange', onChange);
}

function readMode(): 'unavailable' | 'on' | 'off' {
  if (!document.fullscreenEnabled) return 'unavailable';
  return document.fullscreenElement?.matches('.dda') ? 'on' : 'off';
}

export function FullscreenButton() {
  const mode = useSyncExternalStore(subscribe, readMode, () => 'unavailable');
  if (mode === 'unavailable') return null;

  function toggle(event: MouseEvent) {
    const change =
      mode === 'on' ? document.exitFullscreen() : event.currentTarget.closest('.dda')?.requestFullscreen();
    // A browser may refuse, and the game carries on at the size it has.
    change?.catch(() => {});
  }

  return mode === 'on' ? (
    <RoundButton icon="shrink" label="Leave fullscreen" onClick={toggle} />
  ) : (
    <RoundButton icon="grow" label="Fullscreen" onClick={toggle} />
  );
}
