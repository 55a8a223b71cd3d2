import { useEffect } from 'react';
import { loadPictures } from '../../runtime/canvas/pictures.ts';

/**
 * Decodes pictures while a menu is read, one to a task, because parsing them all takes half a second. If that fails,
 * starting a run tries again and reports it.
 */
export function usePreload(pictures: readonly string[] | undefined): void {
  useEffect(() => {
    if (!pictures) return undefined;
    const waiting = [...pictures];
    let timer = setTimeout(function loadNext() {
      loadPictures(waiting.splice(0, 1)).catch(() => {});
      if (waiting.length > 0) timer = setTimeout(loadNext);
    });
    return () => clearTimeout(timer);
  }, [pictures]);
}
