import { useLayoutEffect, useState, type CSSProperties, type ReactNode } from 'react';
import { listOf, rebind, type Binding, type Rebindings } from '../../runtime/input/bindings.ts';
import { isPauseKey } from '../mount/menu-input.ts';
import { useShell, type Press } from '../mount/store.ts';
import type { ShellSeat } from '../seats/seating.ts';
import { SeatMark } from '../seats/SeatMark.tsx';
import { SeatContext, useSeat, useSeatDevice } from '../seats/use-seat.ts';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { nameOf } from '../ui/key-names.ts';
import { arrowOn, KeyCap } from '../ui/Prompt.tsx';
import { useShellWords } from '../words/index.ts';
import { useGameWords } from '../words/use-game-words.ts';
import cloudWaving from './art/cloud-waving.svg';
import { BindingNote, type Note } from './BindingNote.tsx';

/** Any key that types a character, and these. The rest belong to the menus, the browser or the system. */
const FREE_KEYS = /^(.|arrow.+|shift|backspace|delete|insert|home|end|pageup|pagedown)$/u;
const FOR_LEAVING = new Set(['escape', 'tab', 'pause']);

/** One seat's controls at a time. */
export function ControlsPage() {
  const t = useShellWords();
  const { seats } = useShell();
  const [seat, setSeat] = useState(0);
  return (
    <SeatContext value={seat}>
      <SeatControls>
        {seats.length > 1 && (
          <Button title={t('controls.otherSeat')} onClick={() => setSeat((seat + 1) % seats.length)}>
            <SeatMark seat={seat} />
            <Icon name="right" />
          </Button>
        )}
      </SeatControls>
    </SeatContext>
  );
}

/** Lists the buttons of the device in use. Choosing an action takes the next press for it. */
function SeatControls({ children }: { children: ReactNode }) {
  const t = useShellWords();
  const { store, settings, seats } = useShell();
  const { controls, controlsName } = useSeat();
  const used = useSeatDevice();
  const device: keyof Binding = used === 'gamepad' ? 'pad' : 'keys';
  const [listening, setListening] = useState<string | null>(null);
  const [note, setNote] = useState<Note>({ kind: used === 'touch' ? 'touch' : 'choose' });

  function save(change: (current: Rebindings) => Rebindings) {
    settings.update((current) => ({
      ...current,
      controls: { ...current.controls, [controlsName]: change(current.controls[controlsName] ?? {}) },
    }));
  }

  const gameWords = useGameWords();
  const labelOf = (action: string) => gameWords(controls[action]?.label ?? action);

  const capOf = (name?: string) => (name === undefined ? t('keys.none') : nameOf(t, device, name));
  const widthOf = (name?: string) => (arrowOn(name) ? 2 : capOf(name).length);

  function assign(from: keyof Binding, name: string, isFree: boolean) {
    if (!listening) return;
    setListening(null);
    if (FOR_LEAVING.has(name)) return setNote({ kind: 'unchanged' });

    const { changes, displaced = '' } = rebind(controls, listening, from, name);
    const other = controls[displaced];
    if (!isFree || (other && !other.label)) return setNote({ kind: 'reserved', from, name });

    const isOtherSeats = (seat: ShellSeat) =>
      seat.controlsName !== controlsName && listOf(seat.controls).some(([, { keys }]) => keys.includes(name));
    if (from === 'keys' && seats.some(isOtherSeats)) return setNote({ kind: 'taken', from, name });

    save((current) => ({ ...current, ...changes }));
    const instead = changes[displaced]?.[from][0];
    return setNote({ kind: 'assigned', from, name, action: listening, displaced, instead });
  }

  function take(press: Press): boolean {
    if ('button' in press) {
      assign('pad', press.button, !press.button.startsWith('stick'));
    } else {
      if (press.key !== 'Tab') press.preventDefault();
      const name = press.key.toLowerCase();
      assign('keys', name, FREE_KEYS.test(name) && !isPauseKey(press));
    }
    return true;
  }

  useLayoutEffect(() => {
    store.setState({ takePress: listening ? take : null });
    return () => store.setState({ takePress: null });
  });

  function reset() {
    save(() => ({}));
    setNote({ kind: 'reset' });
  }

  const actions = listOf(controls).filter(([, control]) => control.label);
  const columns = Math.ceil(Math.sqrt(actions.length));

  return (
    <div className="dda-settings-page dda-bindings">
      <div className="dda-keycaps" style={{ '--columns': columns } as CSSProperties}>
        {actions.map(([action, control]) => (
          <Button
            key={action}
            style={{ '--letters': widthOf(control[device][0]) } as CSSProperties}
            aria-pressed={listening === action}
            onBlur={() => setListening((current) => (current === action ? null : current))}
            onClick={({ currentTarget }) => {
              // Safari does not focus a clicked button, and the next key has to arrive here.
              currentTarget.focus();
              setListening(action);
            }}
          >
            <span>{`${labelOf(action)} `}</span>
            {listening === action ? (
              <kbd>{t('controls.press')}</kbd>
            ) : (
              <KeyCap device={device} name={control[device][0]} />
            )}
          </Button>
        ))}
      </div>
      <img src={cloudWaving} alt="" />
      <BindingNote note={note} labelOf={labelOf} />
      <footer>
        {children}
        <Button icon="restart" onClick={reset}>
          {t('controls.reset')}
        </Button>
      </footer>
    </div>
  );
}
