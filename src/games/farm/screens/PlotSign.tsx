import { useStore } from 'zustand';
import hand from '../../../shell/art/hand.svg';
import { SeatMark } from '../../../shell/seats/SeatMark.tsx';
import { Prompt } from '../../../shell/ui/Prompt.tsx';
import { GUEST_ART } from '../art/guests/index.ts';
import { ICONS } from '../art/icons/index.ts';
import { guestOf } from '../rules/guests.ts';
import type { FarmRun } from '../run.ts';
import { useFarmWords } from '../words/index.ts';
import { isPatientWith, topicAt } from './lesson.ts';
import { useFarmerCount, useSeatNumber } from './seats.ts';

const PICTURES = { plant: ICONS.seeds, water: ICONS.can, greet: ICONS.butterfly };

/** A seat's lesson, while it is about this plot. With two, her mark takes the place of the words. */
export function PlotSign({ run, plot }: { run: FarmRun; plot: number }) {
  const t = useFarmWords();
  const seat = useSeatNumber();
  const isShared = useFarmerCount(run) > 1;
  const topic = useStore(run.hud, (hud) => topicAt(hud, seat, plot));
  const steps = useStore(run.hud, (hud) => (topic ? plot - (hud.farmerPlots[seat] ?? plot) : 0));
  const isPatient = useStore(run.hud, (hud) => isPatientWith(hud, seat));
  const guest = useStore(run.hud, (hud) => guestOf(hud.wave));
  if (!topic) return null;

  return (
    <span
      key={topic}
      className="dda-lesson"
      data-topic={topic}
      data-patient={isPatient || undefined}
      data-whose={isShared ? seat + 1 : undefined}
    >
      <img src={topic === 'offer' ? GUEST_ART[guest].picture : PICTURES[topic]} alt="" />
      {steps !== 0 && <Prompt action={steps < 0 ? 'left' : 'right'} />}
      {topic !== 'greet' && <Prompt action={topic === 'offer' ? 'tend' : topic} otherwise="tend" />}
      <span>{isShared ? <SeatMark seat={seat} /> : t(`garden.signs.${topic}`)}</span>
      <img className="dda-lesson-hand" src={hand} alt="" />
    </span>
  );
}
