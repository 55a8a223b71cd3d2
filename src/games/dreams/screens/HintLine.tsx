import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { useShell } from '../../../shell/mount/store.ts';
import { SeatMark } from '../../../shell/seats/SeatMark.tsx';
import { SeatContext, useSeatDevice } from '../../../shell/seats/use-seat.ts';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { Directions, Prompt } from '../../../shell/ui/Prompt.tsx';
import { ReadAloud } from '../../../shell/ui/ReadAloud.tsx';
import { sheepAt } from '../art/characters/sheep.ts';
import type { DreamRun } from '../run.ts';
import { aloud, PICTURES, WORDS } from './hints.ts';
import { useThumbSeats } from './use-thumb-seats.ts';

/** What the nearest sign says, with the buttons of the device in use. */
export function HintLine({ run }: { run: DreamRun }) {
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
              {WORDS[hint].split(/({.*?})/).map((part, index) => (
                <Part key={index} text={part} readers={readers} />
              ))}
            </span>
          </span>
        )}
      </output>
      {hint && <ReadAloud words={aloud(hint)} isPassing />}
    </div>
  );
}

/** A button is shown for each player that the hint is for, and marked if there are two to tell apart. */
function Part({ text, readers }: { text: string; readers: readonly number[] }) {
  const { seats } = useShell();
  const areAlike = useThumbSeats().length > 1 && readers.length > 1;
  if (!text.startsWith('{')) return <span>{text}</span>;
  return readers.slice(0, areAlike ? 1 : undefined).map((seat) => (
    <SeatContext key={seat} value={seat}>
      {seats.length > 1 && !areAlike && <SeatMark seat={seat} />}
      {text.startsWith('{run') && <Directions hasTouchArrows />}
      {text.startsWith('{jump') && <JumpKey />}
      {text.startsWith('{swing') && <SwingKey seat={seat} />}
    </SeatContext>
  ));
}

function JumpKey() {
  return (
    <Prompt
      action="jump"
      touch={
        <kbd data-thumb="jump">
          <Icon name="up" label="Jump" />
        </kbd>
      }
    />
  );
}

function SwingKey({ seat }: { seat: number }) {
  const isAlone = useShell().seats.length === 1;
  if (useSeatDevice() === 'mouse' && isAlone) return <kbd>Click</kbd>;
  return (
    <Prompt
      action="swing"
      touch={
        <kbd data-thumb="swing">
          <img src={sheepAt(seat).icons.pillow} alt="Swing" />
        </kbd>
      }
    />
  );
}
