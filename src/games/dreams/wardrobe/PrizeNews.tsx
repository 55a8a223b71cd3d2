import { useEffect, useEffectEvent } from 'react';
import { useShell } from '../../../shell/mount/store.ts';
import { Styles } from '../../../shell/ui/Styles.tsx';
import { useTimeout } from '../../../shell/ui/use-timeout.ts';
import wardrobe from '../art/wardrobe/wardrobe.svg';
import { useDreamsWords } from '../words/index.ts';
import { GarmentPicture } from './GarmentPicture.tsx';
import type { Prize } from './prizes.ts';
import { WARDROBE_SOUNDS } from './sounds.ts';
import css from './prize-news.css?inline';

/** As long as its animation. */
const SHOWN_MS = 4000;

/** A new prize pops up under the pause button, where the wardrobe is, and then goes into it. It takes no press. */
export function PrizeNews({ prize, onDone }: { prize: Prize; onDone: () => void }) {
  const t = useDreamsWords();
  const { speaker, announce } = useShell();
  const name = t(`wardrobe.prizes.${prize.id}`);
  const greet = useEffectEvent(() => {
    speaker.play(WARDROBE_SOUNDS.earned);
    announce(t('wardrobe.earned', { prize: name }));
  });

  useEffect(() => greet(), []);
  useTimeout(true, SHOWN_MS, onDone);

  return (
    <div className="dda-prize-news">
      <Styles name="dreams-prize-news">{css}</Styles>
      <GarmentPicture slot={prize.slot} prize={prize} />
      <img src={wardrobe} alt={name} />
    </div>
  );
}
