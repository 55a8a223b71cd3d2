import { useStore } from 'zustand';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { Prompt } from '../../../shell/ui/Prompt.tsx';
import type { FarmRun } from '../run.ts';
import { lessonFor } from './lesson.ts';
import { Pointing } from './Pointing.tsx';

const CALLS = { plant: 'Plant!', water: 'Water!', greet: 'Say hello!' };

/** The lesson, while it is about this plot. */
export function PlotSign({ run, plot }: { run: FarmRun; plot: number }) {
  const topic = useStore(run.hud, (hud) => {
    const lesson = lessonFor(hud);
    return lesson && 'plot' in lesson && lesson.plot === plot ? lesson.topic : undefined;
  });
  const steps = useStore(run.hud, (hud) => (topic ? plot - hud.farmerPlot : 0));
  if (!topic) return null;

  return (
    <span key={topic} className="dda-lesson" data-topic={topic}>
      <Pointing>
        <Icon name="finger" />
      </Pointing>
      {steps !== 0 && <Prompt action={steps < 0 ? 'left' : 'right'} />}
      {topic !== 'greet' && <Prompt action={topic} otherwise="tend" />}
      <span>{CALLS[topic]}</span>
    </span>
  );
}
