import { GameScreens } from '../../../../shell/screens/GameScreens.tsx';
import { NameScreen } from '../names/NameScreen.tsx';
import { MakerStyles } from './MakerStyles.tsx';
import type { ShelfHandle } from './use-shelf.ts';
import { useSitting, type Opening } from './use-sitting.ts';

interface BenchProps {
  opening: Opening;
  shelf: ShelfHandle;
  onLeave: () => void;
}

export function Bench({ opening, shelf, onLeave }: BenchProps) {
  const { plan, setPlan } = useSitting(opening, shelf);
  return (
    <GameScreens screen="maker">
      <MakerStyles />
      <NameScreen name={plan.name} onChange={(name) => setPlan({ ...plan, name })} onClose={onLeave} />
    </GameScreens>
  );
}
