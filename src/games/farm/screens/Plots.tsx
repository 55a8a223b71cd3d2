import { useStore } from 'zustand';
import { ActionButton } from '../../../shell/ActionButton.tsx';
import { FieldLayer, placeIn } from '../../../shell/FieldLayer.tsx';
import { Icon } from '../../../shell/Icon.tsx';
import { Prompt } from '../../../shell/Prompt.tsx';
import { useShape } from '../../../shell/store.ts';
import { FIELD_SIZES } from '../../../sim/field.ts';
import { ICONS } from '../art/icons/index.ts';
import type { FarmHud } from '../rules/hud.ts';
import type { FarmRun } from '../run.ts';
import { PLACES, placeOf } from '../view/layout.ts';
import { KIND_WORDS } from '../words.ts';
import { lessonFor, type Lesson } from './lesson.ts';

/** An unseen button over each plot, and the first wave's prompts. */
export function Plots({ run }: { run: FarmRun }) {
  const hud = useStore(run.hud);
  const shape = useShape();
  const field = FIELD_SIZES[shape];
  const lesson = lessonFor(hud);

  return (
    <FieldLayer field={field}>
      {PLACES[shape].map(({ plot: place }, plot) => {
        const kind = hud.planted[plot];
        const contents = kind ? `${hud.thirsty[plot] ? 'thirsty ' : ''}${KIND_WORDS[kind].name}` : 'empty';
        return (
          <ActionButton
            key={place.x}
            action={`plot${plot}`}
            className="dda-plot"
            style={placeIn(field, place)}
            aria-label={`Plot ${plot + 1}: ${contents}`}
          />
        );
      })}
      {lesson && (
        <p
          key={`${lesson.topic}${lesson.plot}`}
          className="dda-lesson"
          data-topic={lesson.topic}
          style={placeIn(field, placeOf(shape, lesson.plot).plot)}
        >
          <LessonWords lesson={lesson} hud={hud} />
        </p>
      )}
    </FieldLayer>
  );
}

function LessonWords({ lesson: { topic, plot }, hud }: { lesson: Lesson; hud: FarmHud }) {
  if (topic === 'shop') {
    return (
      <>
        <Prompt action="shop" touch={<img src={ICONS.shop} alt="" />} /> Buy a new flower!
      </>
    );
  }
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
      <Prompt action={topic} otherwise="tend" touch={<Icon name="finger" label="Tap to" />} />
      {topic === 'plant' ? 'Plant!' : 'Water!'}
    </>
  );
}
