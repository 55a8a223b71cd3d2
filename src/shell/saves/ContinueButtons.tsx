import { Button } from '../ui/Button.tsx';
import { useShellWords } from '../words/index.ts';

interface ContinueButtonsProps {
  /** Where the saved run has got to, if there is one. */
  savedAt: string | undefined;
  newLabel: string;
  onContinue: () => void;
  onNew: () => void;
}

/** The first is one button with two jobs, so that it still has the focus once a save has loaded. */
export function ContinueButtons({ savedAt, newLabel, onContinue, onNew }: ContinueButtonsProps) {
  const t = useShellWords();
  return (
    <>
      <Button icon="play" isMain onClick={savedAt ? onContinue : onNew}>
        <span>{savedAt ? t('saves.continue') : newLabel}</span> {savedAt && <small>{savedAt}</small>}
      </Button>
      {savedAt && (
        <Button icon="restart" onClick={onNew}>
          {newLabel}
        </Button>
      )}
    </>
  );
}
