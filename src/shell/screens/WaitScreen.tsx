import { WaitSign } from '../play/WaitSign.tsx';
import { useShellWords } from '../words/index.ts';
import { ScreenLayer } from './ScreenLayer.tsx';

/** Stands in for a place that is still downloading. */
export function WaitScreen() {
  const t = useShellWords();
  return (
    <ScreenLayer label={t('common.waiting')} className="dda-centred">
      <WaitSign />
    </ScreenLayer>
  );
}
