import { Children, type ReactNode } from 'react';
import { useSeat, useSeatDevice } from '../../../shell/seats/use-seat.ts';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { Directions } from '../../../shell/ui/Prompt.tsx';
import { Words } from '../../../shell/ui/Words.tsx';
import { useBasketWords } from '../words/index.ts';
import { usePair } from './use-pair.ts';

const KEYS = { keys: () => <Directions />, others: () => <Directions nth={1} /> };

/** Gives the words on each side of the keys an element of their own. */
function Sentence({ children }: { children: ReactNode }) {
  return Children.map(children, (part) => <Words>{part}</Words>);
}

/** How to move, on the device in use. */
export function Controls() {
  const t = useBasketWords();
  const device = useSeatDevice();
  const { left, right } = useSeat().controls;
  const pair = usePair();
  if (pair) return <pair.PairControls />;

  if (device === 'touch' || device === 'gamepad') {
    return (
      <p className="dda-controls">
        <Icon name="left" />
        <Icon name={device === 'touch' ? 'finger' : 'gamepad'} />
        <Icon name="right" />
        <Sentence>{device === 'touch' ? t('controls.drag') : t.rich('controls.stick', KEYS)}</Sentence>
      </p>
    );
  }
  const sentence =
    left?.keys[1] && right?.keys[1] ? t.rich('controls.twoKeys', KEYS) : t.rich('controls.keys', KEYS);
  return (
    <p className="dda-controls">
      <Sentence>{sentence}</Sentence>
    </p>
  );
}
