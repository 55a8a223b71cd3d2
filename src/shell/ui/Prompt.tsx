import type { ReactElement } from 'react';
import type { Binding } from '../../runtime/input/bindings.ts';
import { useSeat, useSeatDevice } from '../seats/use-seat.ts';
import { useShellWords } from '../words/index.ts';
import { Icon } from './Icon.tsx';
import { nameOf } from './key-names.ts';

const ARROWS = ['left', 'right', 'up', 'down'] as const;

/** The arrow that a key or a gamepad button has on it, if any. */
export const arrowOn = (name?: string) => ARROWS.find((each) => name === each || name === `arrow${each}`);

/** Page translators leave a key's name alone, so that it stays what is printed on the key. */
export function KeyCap({ device, name }: { device: keyof Binding; name: string | undefined }) {
  const t = useShellWords();
  if (name === undefined) return <kbd>{t('keys.none')}</kbd>;
  const arrow = arrowOn(name);
  return arrow ? (
    <kbd>
      <Icon name={arrow} label={nameOf(t, device, name)} />
    </kbd>
  ) : (
    <kbd translate="no">{nameOf(t, device, name)}</kbd>
  );
}

interface PromptProps {
  action: string;
  /** The action to name where this one has no key or button. */
  otherwise?: string;
  /** Which of the action's keys, from 0. Nothing shows if it has no such key. */
  nth?: number;
  /** What to show on a touch screen instead, if anything. */
  touch?: ReactElement | undefined;
}

/** The key or gamepad button that does an action, as the seat has it set. */
export function Prompt({ action, otherwise = action, nth = 0, touch }: PromptProps) {
  const { controls } = useSeat();
  const used = useSeatDevice();
  if (used === 'touch') return touch;
  const device = used === 'gamepad' ? 'pad' : 'keys';
  const name = controls[action]?.[device][nth] ?? controls[otherwise]?.[device][nth];
  return name !== undefined && <KeyCap device={device} name={name} />;
}

/** The keys for left and for right. */
export function Directions({ nth = 0, hasTouchArrows = false }: { nth?: number; hasTouchArrows?: boolean }) {
  return (
    <>
      <Prompt action="left" nth={nth} touch={hasTouchArrows ? <Icon name="left" /> : undefined} />
      <span className="dda-space"> </span>
      <Prompt action="right" nth={nth} touch={hasTouchArrows ? <Icon name="right" /> : undefined} />
    </>
  );
}
