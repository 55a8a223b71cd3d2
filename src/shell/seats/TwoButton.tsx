import twoFaces from '../art/two-faces.svg';
import { useShell } from '../mount/store.ts';
import { Button } from '../ui/Button.tsx';

/** The way to playing together, and back to playing alone. */
export function TwoButton() {
  const { actions, seats } = useShell();
  return (
    <Button
      className="dda-round dda-two"
      aria-label="Two players"
      title="Two players"
      data-together={seats.length > 1 || undefined}
      onClick={actions.openJoining}
    >
      <img src={twoFaces} alt="" />
    </Button>
  );
}
