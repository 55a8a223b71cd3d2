import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { Button } from '../shell/ui/Button.tsx';
import { lookForRelease, newRelease } from './offline.ts';
import { useSiteWords } from './words/index.ts';

/** The only thing that reloads for an update. Leaving the lobby calls that off, so no run is ever cut short. */
export function UpdateOffer() {
  const t = useSiteWords();
  const worker = useStore(newRelease);
  const [isAccepted, setIsAccepted] = useState(false);

  useEffect(() => {
    lookForRelease();
    document.addEventListener('visibilitychange', lookForRelease);
    return () => document.removeEventListener('visibilitychange', lookForRelease);
  }, []);

  useEffect(() => {
    if (!worker || !isAccepted) return undefined;
    // Another tab may have let it take over already.
    const proceed = () =>
      worker.state === 'installed' ? worker.postMessage('take over', []) : location.reload();
    worker.addEventListener('statechange', proceed, { once: true });
    proceed();
    return () => worker.removeEventListener('statechange', proceed);
  }, [worker, isAccepted]);

  return (
    <footer aria-live="polite">
      {worker && (
        <Button icon="restart" onClick={() => setIsAccepted(true)}>
          {t(isAccepted ? 'lobby.updating' : 'lobby.update')}
        </Button>
      )}
    </footer>
  );
}
