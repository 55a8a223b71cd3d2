import { useStore } from 'zustand';
import hand from '../../../shell/art/hand.svg';
import { Prompt } from '../../../shell/ui/Prompt.tsx';
import { ICONS } from '../art/icons/index.ts';
import type { FarmRun } from '../run.ts';
import { lessonFor } from './lesson.ts';

const CALLS = { plant: 'Plant!', water: 'Water!', greet: 'Say hello!' };
const PICTURES = { plant: ICONS.seeds, water: ICONS.can, greet: ICONS.butterfly };

/** The lesson, while it is about this plot. */
export function PlotSign({ run, plot }: { run: FarmRun; plot: number }) {
  const topic = useStore(run.hud, (hud) => {
    const lesson = lessonFor(hud);
    return lesson && 'plot' in lesson && lesson.plot === plot ? lesson.topic : undefined;
  });
  const steps = useStore(run.hud, (hud) => (topic ? plot - hud.farmerPlot : 0));
  // A gentle farmer is shown every step, so after the first few it waits to see whether she needs it.
  const isPatient = useStore(
    run.hud,
    (hud) => hud.farmerMode === 'gentle' && (hud.wave > 1 || hud.earned > 0),
  );
  if (!topic) return null;

  return (
    <span key={topic} className="dda-lesson" data-topic={topic} data-patient={isPatient || undefined}>
      <img src={PICTURES[topic]} alt="" />
      {steps !== 0 && <Prompt action={steps < 0 ? 'left' : 'right'} />}
      {topic !== 'greet' && <Prompt action={topic} otherwise="tend" />}
      <span>{CALLS[topic]}</span>
      <img className="dda-lesson-hand" src={hand} alt="" />
    </span>
  );
}
