import { useState } from 'react';
import { useFail } from '../../../shell/mount/use-fail.ts';
import { useDownload } from '../../../shell/play/use-download.ts';
import { WaitSign } from '../../../shell/play/WaitSign.tsx';
import type { Aside } from '../../../shell/screens/GameScreens.tsx';
import { EXTRAS } from './context.tsx';

/** The dressing room while it is open, and the way to open it. */
export function useDressingRoom(): [Aside | null, () => void] {
  const [isOpen, setIsOpen] = useState(false);
  const extras = useDownload(isOpen ? EXTRAS : null);
  const fail = useFail();
  const close = () => setIsOpen(false);

  function open() {
    setIsOpen(true);
    EXTRAS.load().catch(fail);
  }

  const screen = extras ? <extras.DressingRoom onClose={close} /> : <WaitSign />;
  return [isOpen ? { screen, onBack: close } : null, open];
}
