import { useEffect } from 'react';
import { loadPictures } from '../../runtime/canvas/pictures.ts';

/**
 * Loads pictures while a menu is read, one to a task, because parsing them all takes half a second. If that fails,
 * starting a run tries again and reports it.
 */
export function usePreload(pictures: readonly string[]): void {
  useEffect(() => {
    const waiting = [...pictures];
    let timer = setTimeout(function loadNext() {
      loadPictures(waiting.splice(0, 1)).catch(() => {});
      if (waiting.length > 0) timer = setTimeout(loadNext);
    });
    return () => clearTimeout(timer);
  }, [pictures]);
}
