import { useStore } from 'zustand';
import hand from '../../../shell/art/hand.svg';
import { ActionButton } from '../../../shell/play/ActionButton.tsx';
import { seatName } from '../../../shell/seats/marks.ts';
import { SeatMark } from '../../../shell/seats/SeatMark.tsx';
import { useShellWords } from '../../../shell/words/index.ts';
import type { FarmRun } from '../run.ts';
import { useFarmWords } from '../words/index.ts';
import { isPatientWith, topicAt } from './lesson.ts';
import { useSeatNumber } from './seats.ts';

/** A seat's own button on a plot, for two who share a screen. Her lesson points at it. */
export function PlotMark({ run, plot }: { run: FarmRun; plot: number }) {
  const t = useFarmWords();
  const shellWords = useShellWords();
  const seat = useSeatNumber();
  const topic = useStore(run.hud, (hud) => topicAt(hud, seat, plot));
  const isPatient = useStore(run.hud, (hud) => isPatientWith(hud, seat));
  const hasJob = useStore(
    run.hud,
    (hud) =>
      !hud.planted[plot] || hud.thirsty[plot] || hud.visitorPlot === plot || hud.plotsOnOffer.includes(plot),
  );
  return (
    <ActionButton
      action={`plot${plot}`}
      className="dda-plot-mark"
      aria-label={t('garden.sendTo', { player: seatName(shellWords, seat), plot: plot + 1 })}
      data-job={hasJob || undefined}
    >
      <SeatMark seat={seat} />
      {topic && (
        <span key={topic} data-patient={isPatient || undefined}>
          <img className="dda-lesson-hand" src={hand} alt="" />
        </span>
      )}
    </ActionButton>
  );
}
