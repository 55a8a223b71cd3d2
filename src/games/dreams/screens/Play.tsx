import { useShell } from '../../../shell/mount/store.ts';
import { GameCanvas } from '../../../shell/play/GameCanvas.tsx';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { Styles } from '../../../shell/ui/Styles.tsx';
import type { DreamRun } from '../run.ts';
import { ClearArea } from './ClearArea.tsx';
import { HintLine } from './HintLine.tsx';
import { Hud } from './Hud.tsx';
import { Thumbs } from './Thumbs.tsx';
import { useThumbSeats } from './use-thumb-seats.ts';
import twoCss from './two.css?inline';

/** By how many play by touch. */
const THUMB_CLASSES = ['', 'dda-by-thumbs', 'dda-by-four-thumbs'];

export function Play({ run, isOver }: { run: DreamRun; isOver: boolean }) {
  const { seats } = useShell();
  const thumbSeats = useThumbSeats();
  // Upright, there is a set on the quilt even while nobody is using it.
  const sets =
    thumbSeats.length > 0
      ? thumbSeats
      : [
          Math.max(
            seats.findIndex(({ hasTouch }) => hasTouch),
            0,
          ),
        ];
  const classes = ['dda-dream', seats.length > 1 && 'dda-for-two', THUMB_CLASSES[thumbSeats.length]];

  return (
    <ScreenLayer label="The dream" className={classes.filter(Boolean).join(' ')}>
      <Styles name="dreams-two">{twoCss}</Styles>
      <div className="dda-dream-window">
        {/* First, so that the camera hears of a new size before the canvas repaints. */}
        <ClearArea onLayout={run.fit} />
        <GameCanvas scene={run} isHidden={isOver} action="swing" />
      </div>
      <Hud run={run} />
      <HintLine run={run} />
      {sets.map((seat) => (
        <Thumbs key={seat} run={run} seat={seat} isMarked={sets.length > 1} />
      ))}
    </ScreenLayer>
  );
}
