import type { ComponentProps } from 'react';

interface ActionButtonProps extends ComponentProps<'button'> {
  action: string;
}

const ignore = (event: { preventDefault: () => void }) => event.preventDefault();

/**
 * An on-screen key for one of the game's actions; the loop reads it as it reads the keyboard.
 * It never takes focus, so Space keeps its meaning.
 */
export function ActionButton({ action, ...rest }: ActionButtonProps) {
  return (
    <button
      type="button"
      tabIndex={-1}
      data-action={action}
      onMouseDown={ignore}
      onContextMenu={ignore}
      {...rest}
    />
  );
}
