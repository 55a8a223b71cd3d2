import { useShell, useShellState } from '../../../shell/mount/store.ts';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { Prompt } from '../../../shell/ui/Prompt.tsx';

/** How to move, on the device in use. */
export function Controls() {
  const device = useShellState((state) => state.device);
  const { left, right } = useShell().controls;
  const hasSecondKeys = Boolean(left?.keys[1] && right?.keys[1]);

  if (device === 'touch' || device === 'gamepad') {
    return (
      <p className="dda-controls">
        <Icon name="left" />
        <Icon name={device === 'touch' ? 'finger' : 'gamepad'} />
        <Icon name="right" />
        {device === 'touch' ? (
          'Drag to move the basket'
        ) : (
          <>
            Move with the stick, or <Prompt action="left" /> <Prompt action="right" />
          </>
        )}
      </p>
    );
  }
  return (
    <p className="dda-controls">
      Move with <Prompt action="left" /> <Prompt action="right" /> or{' '}
      {hasSecondKeys && (
        <>
          <Prompt action="left" nth={1} /> <Prompt action="right" nth={1} /> or{' '}
        </>
      )}
      drag
    </p>
  );
}
