import { useEffect, useState, type CSSProperties } from 'react';
import heart from '../../../../shell/art/heart.svg';
import star from '../../../../shell/art/star.svg';
import { useShell } from '../../../../shell/mount/store.ts';
import { ScreenLayer } from '../../../../shell/screens/ScreenLayer.tsx';
import { Backdrop } from '../../../../shell/ui/Backdrop.tsx';
import { RoundButton } from '../../../../shell/ui/Button.tsx';
import { Confetti } from '../../../../shell/ui/Confetti.tsx';
import { Creature } from '../../../../shell/ui/Creature.tsx';
import { Styles } from '../../../../shell/ui/Styles.tsx';
import { nth, times } from '../../../../sim/lists.ts';
import { LAND_ART } from '../../art/index.ts';
import meadowTall from '../../art/menu/meadow-tall.svg';
import meadowWide from '../../art/menu/meadow-wide.svg';
import { RESIDENTS } from '../../art/menu/residents.ts';
import blanket from '../../art/picnic/blanket.svg';
import bunting from '../../art/picnic/bunting.svg';
import { GIANTS } from '../../art/together/index.ts';
import { GIGGLE } from '../../audio/calls.ts';
import { FANFARE } from '../../audio/effects.ts';
import { LANDS } from '../../lands.ts';
import { Guest } from '../../screens/Guest.tsx';
import { LiveMascot } from '../../screens/LiveMascot.tsx';
import { useBasketWords } from '../../words/index.ts';
import firework from './art/firework.svg';
import knoll from './art/knoll.svg';
import { COUNTRIES } from './countries.ts';
import dancersCss from './dancers.css?inline';
import css from './ending.css?inline';

/** A bar of the party's tune. The basket waits through the first, a friend comes in each of four, and then all dance. */
const ACT_MS = 2000;
const DANCE = LANDS.length + 1;

/** The journey's ending, told without words. Under reduced motion it is its last picture. */
export function Ending({ onDone }: { onDone: () => void }) {
  const t = useBasketWords();
  const { speaker, announce, isMotionReduced } = useShell();
  const [act, setAct] = useState(isMotionReduced ? DANCE : 0);
  const isDancing = act === DANCE;

  const story = t('ending.story');
  useEffect(() => announce(story), [announce, story]);
  useEffect(() => {
    const comer = LANDS[act - 1];
    if (act > 0) speaker.play(comer ? COUNTRIES[comer].host.answer.sound : FANFARE);
    if (act === DANCE) return undefined;
    const timer = setTimeout(() => setAct(act + 1), ACT_MS);
    return () => clearTimeout(timer);
  }, [act, speaker]);

  const come = LANDS.slice(0, act);
  const treats = come.map((land) => LAND_ART[land].things.treat.pictures[0]).reverse();

  return (
    <ScreenLayer label={t('ending.label')} className="dda-finale" interrupts>
      <Styles name="basket-ending">{css + dancersCss}</Styles>
      <Backdrop wide={meadowWide} tall={meadowTall} life={RESIDENTS} />
      {isDancing && (
        <div
          className="dda-finale-sky"
          style={{ '--bunting': `url(${JSON.stringify(bunting)})` } as CSSProperties}
        >
          {times(5, (index) => (
            <img key={index} src={firework} alt="" />
          ))}
        </div>
      )}
      <div className="dda-finale-stage" data-dancing={isDancing || undefined}>
        <img className="dda-finale-knoll" src={knoll} alt="" />
        <img className="dda-finale-blanket" src={blanket} alt="" />
        {come.map((land) => (
          <div key={land} className="dda-finale-friend" data-land={land}>
            <Creature {...COUNTRIES[land].host} />
            <Creature picture={GIANTS[land].picture} answer={GIGGLE} />
            <img src={heart} alt="" />
          </div>
        ))}
        <div className="dda-finale-basket">
          {isDancing && <Creature picture={star} answer={{ ...GIGGLE, move: 'somersault' }} />}
          <LiveMascot
            mood={isDancing ? 'starry' : nth(['calm', 'eager', 'grinning'], act && 1 + (act % 2))}
            treats={treats}
          />
        </div>
        {isDancing && (
          <div className="dda-finale-crowd">
            {LANDS.flatMap((land) => COUNTRIES[land].guests.slice(0, 2)).map((guest) => (
              <Guest key={guest.picture} {...guest} />
            ))}
          </div>
        )}
      </div>
      {isDancing && <Confetti pictures={[star, heart]} />}
      <RoundButton
        className="dda-round dda-finale-done"
        icon={isDancing ? 'tick' : 'skip'}
        label={t('ending.back')}
        isMain={isDancing}
        onClick={onDone}
      />
    </ScreenLayer>
  );
}
