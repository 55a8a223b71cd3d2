import { Children } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { useShell } from '../../../shell/mount/store.ts';
import { SeatMark } from '../../../shell/seats/SeatMark.tsx';
import { SeatContext, useSeatDevice } from '../../../shell/seats/use-seat.ts';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { Directions, Prompt } from '../../../shell/ui/Prompt.tsx';
import { ReadAloud } from '../../../shell/ui/ReadAloud.tsx';
import { Words } from '../../../shell/ui/Words.tsx';
import { sheepAt } from '../art/characters/sheep.ts';
import type { DreamRun } from '../run.ts';
import { useDreamsWords } from '../words/index.ts';
import { aloud, PICTURES, shown, type HintButton } from './hints.ts';
import { useThumbSeats } from './use-thumb-seats.ts';

/** What the nearest sign says, with the buttons of the device in use. */
export function HintLine({ run }: { run: DreamRun }) {
  const t = useDreamsWords();
  const hint = useStore(run.hud, (hud) => hud.hint);
  const readers = useStore(
    run.hud,
    useShallow((hud) => hud.readers),
  );

  return (
    <div className="dda-hint">
      <output>
        {hint && (
          <span key={hint}>
            <img src={PICTURES[hint]} alt="" />
            <span>
              {Children.map(
                shown(t, hint, (button) => <Buttons button={button} readers={readers} />),
                (part) => (
                  <Words>{part}</Words>
                ),
              )}
            </span>
          </span>
        )}
      </output>
      {hint && <ReadAloud words={aloud(t, hint)} isPassing />}
    </div>
  );
}

/** A button is shown for each player that the hint is for, and marked if there are two to tell apart. */
function Buttons({ button, readers }: { button: HintButton; readers: readonly number[] }) {
  const { seats } = useShell();
  const areAlike = useThumbSeats().length > 1 && readers.length > 1;
  return readers.slice(0, areAlike ? 1 : undefined).map((seat) => (
    <SeatContext key={seat} value={seat}>
      {seats.length > 1 && !areAlike && <SeatMark seat={seat} />}
      {button === 'run' && <Directions hasTouchArrows />}
      {button === 'jump' && <JumpKey />}
      {button === 'swing' && <SwingKey seat={seat} />}
    </SeatContext>
  ));
}

function JumpKey() {
  const t = useDreamsWords();
  return (
    <Prompt
      action="jump"
      touch={
        <kbd data-thumb="jump">
          <Icon name="up" label={t('hintButtons.jump')} />
        </kbd>
      }
    />
  );
}

function SwingKey({ seat }: { seat: number }) {
  const t = useDreamsWords();
  const isAlone = useShell().seats.length === 1;
  if (useSeatDevice() === 'mouse' && isAlone) return <kbd>{t('hintButtons.click')}</kbd>;
  return (
    <Prompt
      action="swing"
      touch={
        <kbd data-thumb="swing">
          <img src={sheepAt(seat).icons.pillow} alt={t('hintButtons.swing')} />
        </kbd>
      }
    />
  );
}
