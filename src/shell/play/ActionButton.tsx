import { use, type ComponentProps } from 'react';
import { SeatContext } from '../seats/use-seat.ts';

interface ActionButtonProps extends ComponentProps<'button'> {
  action: string;
}

const ignore = (event: { preventDefault: () => void }) => event.preventDefault();

/**
 * An on-screen key for one of the game's actions; the loop reads it as it reads the keyboard.
 * It never takes focus, so Space keeps its meaning. Outside a `SeatContext` it is for whoever's finger presses it.
 */
export function ActionButton({ action, ...rest }: ActionButtonProps) {
  return (
    <button
      type="button"
      tabIndex={-1}
      data-action={action}
      data-for-seat={use(SeatContext) ?? undefined}
      onMouseDown={ignore}
      onContextMenu={ignore}
      {...rest}
    />
  );
}
