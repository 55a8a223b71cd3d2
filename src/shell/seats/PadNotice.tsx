import { Icon } from '../ui/Icon.tsx';
import { useShellWords } from '../words/index.ts';
import { SeatMark } from './SeatMark.tsx';

export function PadNotice({ seat }: { seat: number }) {
  const t = useShellWords();
  return (
    <output className="dda-notice dda-pad-notice">
      <SeatMark seat={seat} />
      <Icon name="gamepad" />
      <span>{t('seats.wakePad')}</span>
    </output>
  );
}
