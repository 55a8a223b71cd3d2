import type { ComponentProps, MouseEvent } from 'react';
import { useShell } from '../mount/store.ts';
import { Icon, type IconName } from './Icon.tsx';
import { MENU_SOUNDS } from './sounds.ts';
import { Words } from './Words.tsx';

interface ButtonProps extends ComponentProps<'button'> {
  icon?: IconName;
  /** The screen starts on this button, so Space presses it. */
  isMain?: boolean;
}

export function Button({ icon, isMain, className = 'dda-button', onClick, children, ...rest }: ButtonProps) {
  const { speaker } = useShell();

  function press(event: MouseEvent<HTMLButtonElement>) {
    speaker.play(MENU_SOUNDS.press);
    onClick?.(event);
  }

  return (
    <button type="button" className={className} data-main={isMain || undefined} onClick={press} {...rest}>
      {icon && <Icon name={icon} />}
      <Words>{children}</Words>
    </button>
  );
}

/** A picture with no words, for the corners. */
export function RoundButton({ label, ...rest }: ButtonProps & { icon: IconName; label: string }) {
  return <Button className="dda-round" aria-label={label} title={label} {...rest} />;
}
