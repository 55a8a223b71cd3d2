import { Button } from './Button.tsx';
import { Screen } from './Screen.tsx';
import { Title } from './Title.tsx';

interface ConfirmScreenProps {
  title: string;
  message: string;
  keepLabel: string;
  confirmLabel: string;
  onKeep: () => void;
  onConfirm: () => void;
}

/** Asks before progress is thrown away. Space keeps it. */
export function ConfirmScreen({
  title,
  message,
  keepLabel,
  confirmLabel,
  onKeep,
  onConfirm,
}: ConfirmScreenProps) {
  return (
    <Screen label={title} className="dda-centred dda-veil">
      <div className="dda-panel dda-confirm">
        <Title>{title}</Title>
        <p>{message}</p>
        <Button icon="tick" isMain onClick={onKeep}>
          {keepLabel}
        </Button>
        <Button icon="restart" onClick={onConfirm}>
          {confirmLabel}
        </Button>
      </div>
    </Screen>
  );
}
