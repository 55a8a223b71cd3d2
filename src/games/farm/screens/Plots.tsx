import { useStore } from 'zustand';
import { ActionButton } from '../../../shell/ActionButton.tsx';
import { FieldLayer, placeIn } from '../../../shell/FieldLayer.tsx';
import { Icon } from '../../../shell/Icon.tsx';
import { Prompt } from '../../../shell/Prompt.tsx';
import { useShape } from '../../../shell/store.ts';
import { FIELD_SIZES, type FieldShape } from '../../../sim/field.ts';
import { times } from '../../../sim/lists.ts';
import { ICONS } from '../art/icons/index.ts';
import type { FarmHud } from '../rules/hud.ts';
import { PLOTS } from '../rules/tuning.ts';
import type { FarmRun } from '../run.ts';
import { placeOf } from '../view/layout.ts';
import { KIND_WORDS } from '../words.ts';
import { lessonFor, type Lesson } from './lesson.ts';

function atPlot(shape: FieldShape, plot: number) {
  return placeIn(FIELD_SIZES[shape], placeOf(shape, plot).plot);
}

/** An unseen button over each plot, and the first wave's prompts. */
export function Plots({ run }: { run: FarmRun }) {
  const shape = useShape();
  return (
    <FieldLayer field={FIELD_SIZES[shape]}>
      {times(PLOTS, (plot) => (
        <PlotButton key={plot} run={run} shape={shape} plot={plot} />
      ))}
      <LessonSign run={run} shape={shape} />
    </FieldLayer>
  );
}

function PlotButton({ run, shape, plot }: { run: FarmRun; shape: FieldShape; plot: number }) {
  const kind = useStore(run.hud, (hud) => hud.planted[plot]);
  const isThirsty = useStore(run.hud, (hud) => hud.thirsty[plot]);
  const contents = kind ? `${isThirsty ? 'thirsty ' : ''}${KIND_WORDS[kind].name}` : 'empty';
  return (
    <ActionButton
      action={`plot${plot}`}
      className="dda-plot"
      style={atPlot(shape, plot)}
      aria-label={`Plot ${plot + 1}: ${contents}`}
    />
  );
}

function LessonSign({ run, shape }: { run: FarmRun; shape: FieldShape }) {
  // With nothing to teach, no change in the HUD is a reason to render.
  const hud = useStore(run.hud, (latest) => lessonFor(latest) && latest);
  const lesson = hud && lessonFor(hud);
  if (!lesson) return null;

  const { topic, plot } = lesson;
  const sign = { className: 'dda-lesson', 'data-topic': topic, style: atPlot(shape, plot) };
  return topic === 'shop' ? (
    <ActionButton action="shop" {...sign}>
      <Prompt action="shop" touch={<img src={ICONS.shop} alt="" />} /> Buy a new flower!
    </ActionButton>
  ) : (
    <p key={`${topic}${plot}`} {...sign}>
      <LessonWords lesson={lesson} hud={hud} />
    </p>
  );
}

const CALLS: Partial<Record<Lesson['topic'], string>> = {
  plant: 'Plant!',
  water: 'Water!',
  greet: 'Say hello!',
};

function LessonWords({ lesson: { topic, plot }, hud }: { lesson: Lesson; hud: FarmHud }) {
  if (topic === 'dig') {
    return (
      <>
        Hold <Prompt action="dig" touch="here" /> to make room
      </>
    );
  }
  return (
    <>
      {plot !== hud.farmerPlot && <Prompt action={plot < hud.farmerPlot ? 'left' : 'right'} />}
      <Prompt
        action={topic}
        otherwise={topic === 'greet' ? undefined : 'tend'}
        touch={<Icon name="finger" label="Tap to" />}
      />
      {CALLS[topic]}
    </>
  );
}
