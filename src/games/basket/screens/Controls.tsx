import { Children, type ReactNode } from 'react';
import { useSeat, useSeatDevice } from '../../../shell/seats/use-seat.ts';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { Directions } from '../../../shell/ui/Prompt.tsx';
import { Words } from '../../../shell/ui/Words.tsx';
import { useBasketWords } from '../words/index.ts';
import { usePair } from './use-pair.ts';

const apart = (sentence: ReactNode) => Children.map(sentence, (part) => <Words>{part}</Words>);

/** How to move, on the device in use. */
export function Controls() {
  const t = useBasketWords();
  const device = useSeatDevice();
  const { left, right } = useSeat().controls;
  const pair = usePair();
  if (pair) return <pair.PairControls />;
  const keys = () => <Directions />;

  if (device === 'touch' || device === 'gamepad') {
    return (
      <p className="dda-controls">
        <Icon name="left" />
        <Icon name={device === 'touch' ? 'finger' : 'gamepad'} />
        <Icon name="right" />
        {apart(device === 'touch' ? t('controls.drag') : t.rich('controls.stick', { keys }))}
      </p>
    );
  }
  const sentence =
    left?.keys[1] && right?.keys[1]
      ? t.rich('controls.twoKeys', { keys, others: () => <Directions nth={1} /> })
      : t.rich('controls.keys', { keys });
  return <p className="dda-controls">{apart(sentence)}</p>;
}
