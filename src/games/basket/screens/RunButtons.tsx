import { Button } from '../../../shell/ui/Button.tsx';

interface RunButtonsProps {
  /** Whether Restart is the screen's main button. */
  isMain?: boolean;
  onRestart: () => void;
  onQuit: () => void;
}

/** The two ways on from a run, paused or over. */
export function RunButtons({ isMain, onRestart, onQuit }: RunButtonsProps) {
  return (
    <>
      <Button icon="restart" isMain={isMain} onClick={onRestart}>
        Restart
      </Button>
      <Button icon="cards" onClick={onQuit}>
        Choose New Theme
      </Button>
    </>
  );
}
