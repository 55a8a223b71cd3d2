import { use, useState } from 'react';
import star from '../art/star.svg';
import { CoveredContext } from '../screens/ScreenLayer.tsx';
import { Styles } from '../ui/Styles.tsx';
import { useTimeout } from '../ui/use-timeout.ts';
import { useShellWords } from '../words/index.ts';
import css from './wait-sign.css?inline';

/** Most waits are over before a sign could be read, and it would only flash. */
const UNNOTICED_MS = 500;

/** Says that something is on its way. It takes no presses, so the way back stays open. */
export function WaitSign() {
  const t = useShellWords();
  const isCovered = use(CoveredContext);
  const [isShown, setIsShown] = useState(false);
  useTimeout(true, UNNOTICED_MS, () => setIsShown(true));

  return (
    isShown &&
    !isCovered && (
      <output className="dda-panel dda-wait">
        <Styles name="wait-sign">{css}</Styles>
        <span>
          <img src={star} alt="" />
          <img src={star} alt="" />
          <img src={star} alt="" />
        </span>
        <span>{t('common.waiting')}</span>
      </output>
    )
  );
}
