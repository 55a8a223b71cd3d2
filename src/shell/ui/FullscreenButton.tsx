import type { MouseEvent } from 'react';
import { fullscreenBoxOf } from '../../runtime/fullscreen.ts';
import { useShellState } from '../mount/store.ts';
import { useShellWords } from '../words/index.ts';
import { RoundButton } from './Button.tsx';

export function FullscreenButton() {
  const t = useShellWords();
  const mode = useShellState((state) => state.fullscreen);
  if (mode === 'unavailable') return null;

  function toggle({ currentTarget: button }: MouseEvent) {
    const root = button.closest('.dda');
    const change =
      mode === 'on'
        ? button.ownerDocument.exitFullscreen()
        : root && fullscreenBoxOf(root).requestFullscreen();
    // A browser may refuse, and the game carries on at the size it has.
    change?.catch(() => {});
  }

  return mode === 'on' ? (
    <RoundButton icon="shrink" label={t('corner.leaveFullscreen')} onClick={toggle} />
  ) : (
    <RoundButton icon="grow" label={t('corner.fullscreen')} onClick={toggle} />
  );
}
