import { useState } from 'react';
import spark from '../../../shell/art/spark.svg';
import { useShell } from '../../../shell/mount/store.ts';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { Styles } from '../../../shell/ui/Styles.tsx';
import { useTimeout } from '../../../shell/ui/use-timeout.ts';
import { times } from '../../../sim/lists.ts';
import { useBasketWords } from '../words/index.ts';
import { useKept } from './context.tsx';
import { Jar } from './Jar.tsx';
import { PrizePicture } from './PrizePicture.tsx';
import { newestIn, type Prize } from './prizes.ts';
import { EARNED } from './sounds.ts';
import { useWearing } from './use-wearing.ts';
import jarCss from './jar.css?inline';
import css from './next-prize.css?inline';

/** When the gift has popped out, after the results' own sounds. */
const GIFT_MS = 1100;

/** Beside any results: the jar, and one prize that she has not been shown. Others wait for the next results. */
export function NextPrize() {
  const { hoard, keepsakes } = useKept();
  const [gift] = useState(() => newestIn(hoard, keepsakes.data.seen));
  return (
    <div className="dda-next-prize">
      <Styles name="basket-jar">{jarCss}</Styles>
      <Styles name="basket-next-prize">{css}</Styles>
      {gift && <Gift prize={gift} />}
      <Jar hoard={hoard} />
    </div>
  );
}

function Gift({ prize }: { prize: Prize }) {
  const t = useBasketWords();
  const { speaker, announce, seats } = useShell();
  const { choices } = useKept().keepsakes.data;
  const { wear, noteSeen } = useWearing();
  const name = t(`prizes.names.${prize.id}`);
  const wearers = seats.map((_, seat) => seat);
  const isWorn = wearers.every((seat) => choices[seat]?.[prize.slot] === prize.id);

  useTimeout(true, GIFT_MS, () => {
    speaker.play(EARNED);
    announce(t('prizes.new', { prize: name }));
    noteSeen([prize]);
  });

  // A second tap leaves it on, since small hands press twice.
  return (
    <button
      type="button"
      className="dda-round dda-gift"
      data-by-corners
      aria-label={t('prizes.wear', { prize: name })}
      aria-pressed={isWorn}
      onClick={() => wear(wearers, prize.slot, prize.id)}
    >
      <PrizePicture prize={prize} />
      {isWorn ? <Icon name="tick" /> : times(3, (index) => <img key={index} src={spark} alt="" />)}
    </button>
  );
}
