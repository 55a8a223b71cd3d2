import { useShellState } from '../../shell/mount/store.ts';
import { Button } from '../../shell/ui/Button.tsx';
import owlAsleep from './art/owl-asleep.svg';
import owl from './art/owl.svg';

interface CornerSignProps {
  hint: string | undefined;
  isOpen: boolean;
  onOpen: () => void;
}

/** The way in. It is dull on purpose: with something to say the owl wakes, but never moves or calls. */
export function CornerSign({ hint, isOpen, onOpen }: CornerSignProps) {
  const isCovered = useShellState((state) => state.settingsPage !== null) || isOpen;
  return (
    <Button className="dda-quiet dda-corner-sign" inert={isCovered} onClick={onOpen}>
      <img src={hint ? owl : owlAsleep} alt="" />
      <span>Grown-ups {hint && <b>{hint}</b>}</span>
    </Button>
  );
}
