import { useEffect, useEffectEvent, useState } from 'react';
import spark from '../../../shell/art/spark.svg';
import { useShell } from '../../../shell/mount/store.ts';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { seatName } from '../../../shell/seats/marks.ts';
import { Button } from '../../../shell/ui/Button.tsx';
import { Styles } from '../../../shell/ui/Styles.tsx';
import { useShellWords } from '../../../shell/words/index.ts';
import { nth } from '../../../sim/lists.ts';
import bunting from '../art/picnic/bunting.svg';
import { outfitsFor } from '../art/together/index.ts';
import { Mascot } from '../screens/Mascot.tsx';
import { useBasketWords } from '../words/index.ts';
import { useKept } from './context.tsx';
import { DressContext, UNDRESSED } from './dress.ts';
import { Jar } from './Jar.tsx';
import { Model } from './Model.tsx';
import { Peg } from './Peg.tsx';
import { PrizePicture } from './PrizePicture.tsx';
import { isEarned, prizeIn, PRIZES, SLOTS, unseenIn } from './prizes.ts';
import { PLAIN, type Slot } from './save.ts';
import { useWearing } from './use-wearing.ts';
import dresserCss from './dresser.css?inline';
import css from './dressing-room.css?inline';
import jarCss from './jar.css?inline';
import modelCss from './model.css?inline';

const shelfOf = (slot: Slot) => PRIZES.filter((prize) => prize.slot === slot);

/** The basket at a mirror, and a dresser with a drawer for each kind of thing. One press puts a thing on. */
export function DressingRoom({ onClose }: { onClose: () => void }) {
  const [t, shellWords] = [useBasketWords(), useShellWords()];
  const { seats } = useShell();
  const { hoard, keepsakes } = useKept();
  const { wear, noteSeen } = useWearing();
  // They sparkle for the whole of this visit, and never again.
  const [news] = useState(() => unseenIn(hoard, keepsakes.data.seen));
  const noteNews = useEffectEvent(() => noteSeen(news));
  useEffect(() => noteNews(), []);

  const [slot, setSlot] = useState(news[0]?.slot ?? SLOTS[0]);
  const [chosenSeat, setChosenSeat] = useState(0);
  const [fittings, setFittings] = useState(0);
  const seat = chosenSeat < seats.length ? chosenSeat : 0;
  const outfits = outfitsFor(seats.length);
  const worn = prizeIn(slot, nth(keepsakes.data.choices, seat)[slot]);
  const toTry = fittings === 0 && news[0]?.slot === slot ? news[0] : undefined;

  function putOn(id: string) {
    wear([seat], slot, id);
    setFittings(fittings + 1);
  }

  return (
    <ScreenLayer label={t('prizes.room')} className="dda-dressing" interrupts="asked">
      <Styles name="basket-jar">{jarCss}</Styles>
      <Styles name="basket-dressing-room">{css + modelCss + dresserCss}</Styles>
      <div className="dda-dressing-bunting" style={{ backgroundImage: `url(${JSON.stringify(bunting)})` }} />
      <div className="dda-dressing-corner">
        <Model own={nth(outfits, seat)} seat={seat} fittings={fittings} />
        <Jar hoard={hoard} />
        {seats.length > 1 && (
          <div className="dda-dressing-seats">
            {outfits.map((outfit, each) => (
              <Button
                key={outfit.body}
                className="dda-round"
                aria-label={seatName(shellWords, each)}
                aria-pressed={each === seat}
                onClick={() => setChosenSeat(each)}
              >
                <Mascot mood="calm" outfit={outfit} seat={each} />
              </Button>
            ))}
          </div>
        )}
      </div>
      <div className="dda-dresser">
        <header>
          {SLOTS.map((each) => (
            <Button
              key={each}
              aria-label={t(`prizes.shelves.${each}`)}
              aria-pressed={each === slot}
              onClick={() => setSlot(each)}
            >
              {shelfOf(each)
                .slice(0, 1)
                .map((prize) => (
                  <PrizePicture key={prize.id} prize={prize} />
                ))}
              {news.some((prize) => prize.slot === each) && <img className="dda-new" src={spark} alt="" />}
            </Button>
          ))}
        </header>
        <fieldset key={slot} aria-label={t(`prizes.shelves.${slot}`)}>
          <Peg name={t(`prizes.plain.${slot}`)} hoard={hoard} isWorn={!worn} onWear={() => putOn(PLAIN)}>
            <DressContext value={UNDRESSED}>
              <Mascot className="dda-garment" mood="calm" outfit={nth(outfits, seat)} />
            </DressContext>
          </Peg>
          {shelfOf(slot).map((prize) => (
            <Peg
              key={prize.id}
              name={t(`prizes.names.${prize.id}`)}
              due={isEarned(prize, hoard) ? undefined : prize}
              hoard={hoard}
              isWorn={prize === worn}
              isNew={news.includes(prize)}
              isMain={prize === toTry}
              onWear={() => putOn(prize.id)}
            >
              <PrizePicture prize={prize} />
            </Peg>
          ))}
        </fieldset>
        <Button
          className="dda-round"
          icon="tick"
          aria-label={t('prizes.done')}
          isMain={!toTry}
          onClick={onClose}
        />
      </div>
    </ScreenLayer>
  );
}
