import { useEffect, useState } from 'react';
import { everyFrame, LONGEST_FRAME_MS } from '../../runtime/loop.ts';
import { useShell } from '../mount/store.ts';
import { MENU_SOUNDS } from '../ui/sounds.ts';
import { useShellWords } from '../words/index.ts';

const BEATS = 3;
const BEAT_MS = 650;

/** Three, two, one over the still game, for eyes and hands to find their places after a pause. */
export function CountIn() {
  const t = useShellWords();
  const { actions, speaker } = useShell();
  const [beatsLeft, setBeatsLeft] = useState(BEATS);

  useEffect(() => {
    let elapsed = 0;
    let previous: number | undefined;
    return everyFrame((now) => {
      elapsed += Math.min(now - (previous ?? now), LONGEST_FRAME_MS);
      previous = now;
      if (elapsed < BEATS * BEAT_MS) setBeatsLeft(BEATS - Math.floor(elapsed / BEAT_MS));
      else actions.finishCountIn();
    });
  }, [actions]);

  useEffect(() => {
    if (beatsLeft < BEATS) speaker.play(MENU_SOUNDS.count);
  }, [beatsLeft, speaker]);

  return (
    <p className="dda-count-in dda-outlined" role="timer" aria-label={t('pause.getReady')}>
      <b key={beatsLeft} data-beat={beatsLeft}>
        {beatsLeft}
      </b>
    </p>
  );
}
