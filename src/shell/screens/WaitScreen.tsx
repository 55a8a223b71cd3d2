import { WaitSign } from '../play/WaitSign.tsx';
import { ScreenLayer } from './ScreenLayer.tsx';

/** Stands in for a place that is still downloading. */
export function WaitScreen() {
  return (
    <ScreenLayer label="On its way…" className="dda-centred">
      <WaitSign />
    </ScreenLayer>
  );
}
