import { useState, type CSSProperties, type ReactNode } from 'react';
import spark from '../../../shell/art/spark.svg';
import star from '../../../shell/art/star.svg';
import { useShell } from '../../../shell/mount/store.ts';
import { Icon } from '../../../shell/ui/Icon.tsx';
import sweet from '../art/unicorn/rainbow-candy.svg';
import { useBasketWords } from '../words/index.ts';
import { priceWords } from './Jar.tsx';
import type { Hoard, Prize } from './prizes.ts';
import { NOT_YET } from './sounds.ts';

const COINS = { treats: sweet, stars: star };

interface PegProps {
  name: string;
  /** The prize that it holds, while that is still to be earned. */
  due?: Prize | undefined;
  hoard: Hoard;
  isWorn: boolean;
  isNew?: boolean;
  isMain?: boolean;
  onWear: () => void;
  children: ReactNode;
}

/** One cubbyhole: a thing to put on, or the shadow of one to come, over a tag that fills as its price is neared. */
export function Peg({ name, due, hoard, isWorn, isNew, isMain, onWear, children }: PegProps) {
  const t = useBasketWords();
  const { speaker } = useShell();
  const [tugs, setTugs] = useState(0);

  function tug() {
    speaker.play(NOT_YET);
    setTugs(tugs + 1);
  }

  return (
    <button
      type="button"
      className="dda-card dda-cubby"
      data-main={isMain || undefined}
      aria-label={due ? priceWords(t, due, hoard) : name}
      aria-pressed={isWorn}
      aria-disabled={due !== undefined}
      onClick={due ? tug : onWear}
    >
      {children}
      {due && (
        <span
          key={tugs}
          className="dda-cubby-tag"
          data-tugged={tugs > 0 || undefined}
          style={{ '--near': `${(100 * hoard[due.needs]) / due.price}%` } as CSSProperties}
        >
          <img src={COINS[due.needs]} alt="" />
          <b>{t.number(due.price)}</b>
        </span>
      )}
      {isWorn && <Icon name="tick" />}
      {isNew && <img className="dda-new" src={spark} alt="" />}
    </button>
  );
}
