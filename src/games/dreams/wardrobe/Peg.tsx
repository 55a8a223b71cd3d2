import { useState, type CSSProperties } from 'react';
import spark from '../../../shell/art/spark.svg';
import star from '../../../shell/art/star.svg';
import { useShell } from '../../../shell/mount/store.ts';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { FIND_ART } from '../art/finds/index.ts';
import hanger from '../art/wardrobe/hanger.svg';
import { useDreamsWords } from '../words/index.ts';
import { GarmentPicture } from './GarmentPicture.tsx';
import type { Counts, Prize, Slot } from './prizes.ts';
import { WARDROBE_SOUNDS } from './sounds.ts';

export const COINS = { stars: star, feathers: FIND_ART.feather };

interface PegProps {
  slot: Slot;
  /** With none, it holds the sheep's own. */
  prize: Prize | undefined;
  seat: number;
  counts: Counts;
  isWorn: boolean;
  isNew: boolean;
  isMain: boolean;
  onWear: () => void;
}

/** One place in the wardrobe: a garment to put on, or the shadow of one to come, with its price. */
export function Peg({ slot, prize, seat, counts, isWorn, isNew, isMain, onWear }: PegProps) {
  const t = useDreamsWords();
  const { speaker } = useShell();
  const [tugs, setTugs] = useState(0);
  const due = prize && counts[prize.needs] < prize.price ? prize : null;
  const name = prize ? t(`wardrobe.prizes.${prize.id}`) : t(`wardrobe.slots.${slot}.own`);

  function press() {
    speaker.play(due ? WARDROBE_SOUNDS.notYet : WARDROBE_SOUNDS.worn);
    if (due) setTugs(tugs + 1);
    else onWear();
  }

  return (
    <button
      type="button"
      className="dda-peg"
      data-main={isMain || undefined}
      aria-label={
        due
          ? t(`wardrobe.coins.${due.needs}.due`, { prize: name, count: counts[due.needs], price: due.price })
          : name
      }
      aria-pressed={isWorn}
      aria-disabled={due !== null}
      onClick={press}
    >
      {slot === 'pyjamas' && <img className="dda-hanger" src={hanger} alt="" />}
      <GarmentPicture slot={slot} prize={prize} seat={seat} />
      {due && <Price key={tugs} prize={due} counts={counts} isTugged={tugs > 0} />}
      {isWorn && <Icon name="tick" />}
      {isNew && <img className="dda-wardrobe-spark" src={spark} alt="" />}
    </button>
  );
}

/** A tag that fills with gold as the price is neared. */
function Price({ prize, counts, isTugged }: { prize: Prize; counts: Counts; isTugged: boolean }) {
  const style = { '--near': `${(100 * counts[prize.needs]) / prize.price}%` } as CSSProperties;
  return (
    <span className="dda-price" data-tugged={isTugged || undefined} style={style}>
      <img src={COINS[prize.needs]} alt="" />
      <b>{prize.price}</b>
    </span>
  );
}
