import { useShellState } from '../../shell/mount/store.ts';
import { Button } from '../../shell/ui/Button.tsx';
import { useSiteWords } from '../words/index.ts';
import owlAsleep from './art/owl-asleep.svg';
import owl from './art/owl.svg';
import type { Guide } from './guides.ts';

interface CornerSignProps {
  hint: Guide['hint'];
  isOpen: boolean;
  onOpen: () => void;
}

/** The way in. It is dull on purpose: with something to say the owl wakes, but never moves or calls. */
export function CornerSign({ hint, isOpen, onOpen }: CornerSignProps) {
  const t = useSiteWords();
  const isCovered = useShellState((state) => state.settingsPage !== null) || isOpen;
  return (
    <Button className="dda-quiet dda-corner-sign" inert={isCovered} onClick={onOpen}>
      <img src={hint ? owl : owlAsleep} alt="" />
      <span>
        <span>{t('grownUps.sign')}</span> {hint && <b>{t(`grownUps.hints.${hint}`)}</b>}
      </span>
    </Button>
  );
}
