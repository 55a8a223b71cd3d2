import { useEffect, useState } from 'react';
import { useShell } from '../../../shell/mount/store.ts';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { Button } from '../../../shell/ui/Button.tsx';
import { Styles } from '../../../shell/ui/Styles.tsx';
import { nth } from '../../../sim/lists.ts';
import { sheepAt } from '../art/characters/sheep.ts';
import crest from '../art/wardrobe/crest.svg';
import mirror from '../art/wardrobe/mirror.svg';
import wallpaper from '../art/wardrobe/wallpaper.svg';
import { useDreamsWords } from '../words/index.ts';
import { useWardrobeState } from './context.tsx';
import { Model } from './Model.tsx';
import { COINS, Peg } from './Peg.tsx';
import { prizeIn, PRIZES, SLOTS, type Prize, type Slot } from './prizes.ts';
import { countsOf, OWN, unseenIn, withSeen, withWorn } from './save.ts';
import bedroomCss from './bedroom.css?inline';
import caseCss from './case.css?inline';
import pegCss from './peg.css?inline';

const SHEEP = ['pj', 'sister'] as const;

/** A sheep at the mirror, and a shelf of nightcaps over a rail of pyjamas. One press puts a thing on. */
export function WardrobeScreen({ onClose }: { onClose: () => void }) {
  const t = useDreamsWords();
  const { seats } = useShell();
  const { data, update } = useWardrobeState().save;
  const [chosenSeat, setChosenSeat] = useState(0);
  const [fittings, setFittings] = useState(0);
  // They sparkle for the whole of this visit, and never again.
  const [news] = useState(() => unseenIn(data));
  useEffect(() => {
    if (news.length > 0) update((stored) => withSeen(stored, news));
  }, [news, update]);

  const seat = chosenSeat < seats.length ? chosenSeat : 0;
  const outfit = nth(data.outfits, seat);
  const counts = countsOf(data);
  const toTry = fittings === 0 ? news[0] : undefined;

  function wear(slot: Slot, prize: Prize | undefined) {
    update((stored) => withWorn(stored, seat, slot, prize?.id ?? OWN));
    setFittings(fittings + 1);
  }

  return (
    <ScreenLayer label={t('wardrobe.label')} className="dda-wardrobe" interrupts="asked">
      <Styles name="dreams-wardrobe">{bedroomCss + caseCss + pegCss}</Styles>
      <div className="dda-wardrobe-wall" style={{ backgroundImage: `url(${JSON.stringify(wallpaper)})` }} />
      <div className="dda-wardrobe-mirror">
        <img src={mirror} alt="" />
        <Model outfit={outfit} seat={seat} fittings={fittings} />
      </div>
      {seats.length > 1 && (
        <div className="dda-wardrobe-seats">
          {SHEEP.map((name, each) => (
            <Button
              key={name}
              className="dda-round"
              aria-label={t(`wardrobe.sheep.${name}`)}
              aria-pressed={each === seat}
              onClick={() => setChosenSeat(each)}
            >
              <img src={sheepAt(each).icons.face} alt="" />
            </Button>
          ))}
        </div>
      )}
      <div className="dda-wardrobe-case">
        <img src={crest} alt="" />
        {SLOTS.map((slot) => (
          <ul key={slot} aria-label={t(`wardrobe.slots.${slot}.shelf`)} data-slot={slot}>
            {[undefined, ...PRIZES.filter((prize) => prize.slot === slot)].map((prize) => (
              <li key={prize?.id ?? OWN}>
                <Peg
                  slot={slot}
                  prize={prize}
                  seat={seat}
                  counts={counts}
                  isWorn={prizeIn(slot, outfit[slot]) === prize}
                  isNew={news.some((each) => each === prize)}
                  isMain={toTry !== undefined && toTry === prize}
                  onWear={() => wear(slot, prize)}
                />
              </li>
            ))}
          </ul>
        ))}
        <footer>
          {(['stars', 'feathers'] as const).map((coin) => (
            <p key={coin}>
              <img src={COINS[coin]} alt={t(`wardrobe.coins.${coin}.name`)} />
              <b>{counts[coin]}</b>
            </p>
          ))}
        </footer>
      </div>
      <Button
        className="dda-round dda-wardrobe-done"
        icon="tick"
        aria-label={t('wardrobe.done')}
        isMain={!toTry}
        onClick={onClose}
      />
    </ScreenLayer>
  );
}
