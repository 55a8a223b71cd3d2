import twoFaces from '../art/two-faces.svg';
import { useShell } from '../mount/store.ts';
import { Button } from '../ui/Button.tsx';
import { useShellWords } from '../words/index.ts';

/** The way to playing together, and back to playing alone. */
export function TwoButton() {
  const t = useShellWords();
  const { actions, seats } = useShell();
  return (
    <Button
      className="dda-round dda-two"
      aria-label={t('seats.two')}
      title={t('seats.two')}
      data-together={seats.length > 1 || undefined}
      onClick={actions.openJoining}
    >
      <img src={twoFaces} alt="" />
    </Button>
  );
}
