import { use } from 'react';
import { useShell } from '../../../shell/mount/store.ts';
import { seatName } from '../../../shell/seats/marks.ts';
import { SeatContext, useSeatDevice } from '../../../shell/seats/use-seat.ts';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { Directions } from '../../../shell/ui/Prompt.tsx';
import { Styles } from '../../../shell/ui/Styles.tsx';
import { useShellWords } from '../../../shell/words/index.ts';
import { nth } from '../../../sim/lists.ts';
import { GIANTS, outfitsFor } from '../art/together/index.ts';
import type { Land } from '../lands.ts';
import { DressContext } from '../prizes/dress.ts';
import { BASKET_SPACING } from '../rules/tuning.ts';
import { useBasketWords } from '../words/index.ts';
import { Figure, Mascot, Part, type MascotProps } from './Mascot.tsx';
import css from './pair.css?inline';

const PairStyles = () => <Styles name="basket-pair">{css}</Styles>;

/** Both baskets, wherever a menu would show one. In a `land`, they hold up its giant treat. */
export function Pair({ hat, land, ...look }: MascotProps & { land?: Land | undefined }) {
  const dress = use(DressContext);
  return (
    <>
      <PairStyles />
      <svg viewBox={land ? '-160 -250 320 312' : '-150 -110 300 172'} aria-hidden>
        {land && <Part picture={GIANTS[land].picture} width={320} y={-142} />}
        {outfitsFor(2, hat).map((outfit, seat) => (
          <Figure
            key={outfit.body}
            outfit={dress(outfit, seat)}
            x={(seat - 0.5) * BASKET_SPACING}
            {...look}
          />
        ))}
      </svg>
    </>
  );
}

function SeatBasket({ seat }: { seat: number }) {
  return <Mascot mood="eager" outfit={nth(outfitsFor(2), seat)} seat={seat} />;
}

export const SEAT_PICTURES = [0, 1].map((seat) => <SeatBasket key={seat} seat={seat} />);

/** Each basket, beside what moves it. */
export function PairControls() {
  const [t, shellWords] = [useBasketWords(), useShellWords()];
  return (
    <div className="dda-controls dda-pair-controls">
      <PairStyles />
      {useShell().seats.map(({ controlsName }, seat) => (
        <SeatContext key={controlsName} value={seat}>
          <p data-side={seat}>
            <SeatBasket seat={seat} />
            <span className="dda-unseen">{`${t('together.movesWith', { player: seatName(shellWords, seat) })} `}</span>
            <OwnControls />
          </p>
        </SeatContext>
      ))}
    </div>
  );
}

function OwnControls() {
  const t = useBasketWords();
  const device = useSeatDevice();
  if (device !== 'touch' && device !== 'gamepad') return <Directions />;
  return (
    <>
      <Icon name="left" />
      {device === 'touch' ? (
        <Icon name="finger" label={t('together.finger')} />
      ) : (
        <Icon name="gamepad" label={t('together.gamepad')} />
      )}
      <Icon name="right" />
    </>
  );
}

/** What each has caught, as the two halves of one sum. Only those in play are the HUD's. */
export function Shares({ shares, isHud = false }: { shares: readonly number[]; isHud?: boolean }) {
  const [t, shellWords] = [useBasketWords(), useShellWords()];
  if (shares.length === 1) return null;
  return (
    <p className="dda-plate dda-shares">
      <PairStyles />
      {[0, 1].map((seat) => (
        <span key={seat} data-side={seat} data-seat={isHud ? seat + 1 : undefined}>
          <SeatBasket seat={seat} />
          <span className="dda-unseen">{`${t('together.caught', { player: seatName(shellWords, seat) })} `}</span>
          <b key={shares[seat]} data-hud={isHud ? 'caught' : undefined} data-value={shares[seat]}>
            {t.number(shares[seat] ?? 0)}
          </b>
          {seat > 0 && <i aria-hidden>+</i>}
        </span>
      ))}
    </p>
  );
}
