import { useEffect } from 'react';
import { forgetPictures, isAskedFor, loadPictures } from '../../runtime/canvas/pictures.ts';

/**
 * Decodes pictures while a menu is read, one to a task, because parsing them all takes half a second. If that fails,
 * starting a run tries again and reports it. They are forgotten when the game is left.
 */
export function usePreload(pictures: readonly string[] | undefined): void {
  useEffect(() => {
    if (!pictures) return undefined;
    let waiting = pictures;
    let timer = setTimeout(function loadNext() {
      // A run that has begun has asked for its own.
      waiting = waiting.filter((picture) => !isAskedFor(picture));
      loadPictures(waiting.slice(0, 1)).catch(() => {});
      waiting = waiting.slice(1);
      if (waiting.length > 0) timer = setTimeout(loadNext);
    });
    return () => clearTimeout(timer);
  }, [pictures]);
  useEffect(() => forgetPictures, []);
}
