import { Button } from '../../../../shell/ui/Button.tsx';
import door from '../../art/things/hint-door.svg';

/** The pause screen's buttons during a race. */
export function RaceMenu({ onRestart, onLeave }: { onRestart: () => void; onLeave: () => void }) {
  return (
    <>
      <Button icon="restart" onClick={onRestart}>
        Start again
      </Button>
      <Button onClick={onLeave}>
        <img src={door} alt="" />
        Stop racing
      </Button>
    </>
  );
}
