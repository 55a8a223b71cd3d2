import type { ComponentProps } from 'react';

interface PictureButtonProps extends ComponentProps<'button'> {
  label: string;
  picture?: string;
}

/** A button with no words. It is silent, because all that it does has a sound of its own. */
export function PictureButton({
  label,
  picture,
  className = 'dda-round',
  children,
  ...rest
}: PictureButtonProps) {
  return (
    <button type="button" className={className} aria-label={label} title={label} {...rest}>
      {picture && <img src={picture} alt="" />}
      {children}
    </button>
  );
}
