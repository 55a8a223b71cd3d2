import { download } from '../../../runtime/download.ts';
import { useNeededDownload } from '../../../shell/play/use-needed-download.ts';
import { WaitSign } from '../../../shell/play/WaitSign.tsx';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import type { BasketRun } from '../run.ts';
import { useBasketWords } from '../words/index.ts';

const SEND = download(() => import('../challenge/SendScreen.tsx'));

export interface SendingProps {
  run: BasketRun;
  /** The address that opens challenges. */
  page: string;
  onClose: () => void;
}

/** The screen that sends a challenge, which is not downloaded until it is asked for. */
export function Sending(props: SendingProps) {
  const t = useBasketWords();
  const found = useNeededDownload(SEND);

  if (found) return <found.SendScreen {...props} />;
  return (
    <ScreenLayer label={t('challenge.coming')} className="dda-centred dda-veil">
      <WaitSign />
    </ScreenLayer>
  );
}
