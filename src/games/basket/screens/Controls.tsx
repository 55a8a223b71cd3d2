import { useSeat, useSeatDevice } from '../../../shell/seats/use-seat.ts';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { Directions } from '../../../shell/ui/Prompt.tsx';
import { usePair } from './use-pair.ts';

/** How to move, on the device in use. */
export function Controls() {
  const device = useSeatDevice();
  const { left, right } = useSeat().controls;
  const pair = usePair();
  if (pair) return <pair.PairControls />;
  const hasSecondKeys = Boolean(left?.keys[1] && right?.keys[1]);

  if (device === 'touch' || device === 'gamepad') {
    return (
      <p className="dda-controls">
        <Icon name="left" />
        <Icon name={device === 'touch' ? 'finger' : 'gamepad'} />
        <Icon name="right" />
        {device === 'touch' ? (
          <span>Drag to move the basket</span>
        ) : (
          <>
            <span>Move with the stick, or </span>
            <Directions />
          </>
        )}
      </p>
    );
  }
  return (
    <p className="dda-controls">
      <span>Move with </span>
      <Directions />
      {hasSecondKeys && (
        <>
          <span> or </span>
          <Directions nth={1} />
        </>
      )}
      <span> or drag</span>
    </p>
  );
}
