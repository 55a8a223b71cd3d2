import { Icon } from '../../../shell/Icon.tsx';
import { useShellState } from '../../../shell/store.ts';

/** How to move, on the device in use. */
export function Controls() {
  const device = useShellState((state) => state.device);

  if (device === 'touch' || device === 'gamepad') {
    return (
      <p className="dda-controls">
        <Icon name="left" />
        <Icon name={device === 'touch' ? 'finger' : 'gamepad'} />
        <Icon name="right" />
        {device === 'touch' ? 'Drag to move the basket' : 'Move with the stick or d-pad'}
      </p>
    );
  }
  return (
    <p className="dda-controls">
      Move with
      <kbd>
        <Icon name="left" label="left arrow" />
      </kbd>
      <kbd>
        <Icon name="right" label="right arrow" />
      </kbd>
      or <kbd>A</kbd> <kbd>D</kbd> or drag
    </p>
  );
}
