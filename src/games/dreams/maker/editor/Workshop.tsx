import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { SaveProblem } from '../../../../runtime/saves/storage.ts';
import { useShell } from '../../../../shell/mount/store.ts';
import { useHostCallback } from '../../../../shell/mount/use-host-callback.ts';
import { useDownload } from '../../../../shell/play/use-download.ts';
import { GameScreens } from '../../../../shell/screens/GameScreens.tsx';
import { Button } from '../../../../shell/ui/Button.tsx';
import { Styles } from '../../../../shell/ui/Styles.tsx';
import { useCurrentWords } from '../../../../shell/words/use-words.ts';
import pj from '../../art/characters/pj-portrait.svg';
import sister from '../../art/characters/sister/portrait.svg';
import { TUNES } from '../../audio/tunes/index.ts';
import { AssistToggles } from '../../screens/AssistToggles.tsx';
import { useSeatsAndAssists } from '../../screens/use-seats-and-assists.ts';
import { MAKER_WORDS, useMakerWords } from '../../words/maker.ts';
import { nameOf } from '../names/name-of.ts';
import type { Plan } from '../plan/plan.ts';
import { MakerStyles } from '../shelf/MakerStyles.tsx';
import crayon from './art/crayon.svg';
import { createBench } from './bench.ts';
import { Drawer } from './screens/Drawers.tsx';
import { Making } from './screens/Making.tsx';
import { Trying } from './screens/Trying.tsx';
import { useTries, type OnFinished } from './use-tries.ts';
import drawersCss from './screens/drawers.css?inline';
import makingCss from './screens/making.css?inline';
import notesCss from './screens/notes.css?inline';

interface WorkshopProps {
  /** The room to begin with. Afterwards only its name is heeded, which every plan that is handed back has. */
  plan: Plan;
  /** After each step of the history: a stroke, an undo, a new page. */
  onChange: (plan: Plan) => void;
  /** After a try that went from the start to the way out. */
  onFinished: OnFinished;
  onLeave: () => void;
  /** Buttons for the top bar, such as the room's name. */
  corner?: ReactNode;
  /** These three are as for `GameScreens`. Without `onBack`, going back leaves. */
  overlays?: (playFromStart: () => void) => readonly ReactNode[];
  onBack?: (() => void) | undefined;
  saveProblem?: SaveProblem | null;
}

/** Where one room is made and tried. */
export function Workshop(props: WorkshopProps) {
  const t = useMakerWords();
  const { plan, corner, overlays = () => [], onLeave, onBack = onLeave, saveProblem } = props;
  const { speaker, announce } = useShell();
  const words = useCurrentWords(MAKER_WORDS);
  const named = (made: Plan) => (made.name === plan.name ? made : { ...made, name: plan.name });
  const onChange = useHostCallback((made: Plan) => props.onChange(named(made)));
  const onFinished = useHostCallback(props.onFinished);
  const [bench] = useState(() => createBench(plan, { speaker, announce, words }, onChange));
  const drawer = useStore(bench.store, (state) => state.drawer);
  const tune = useDownload(TUNES[useStore(bench.store, (state) => state.history.plan.tune)]);
  const { run, isOver, play, make } = useTries(bench, named, onFinished);
  const { assists, offersAssists } = useSeatsAndAssists(run);

  return (
    <GameScreens
      screen={run ? 'playing' : 'maker'}
      tune={tune}
      countsIn
      onBack={onBack}
      saveProblem={saveProblem ?? assists.problem}
      pausePicture={<img src={pj} alt="" />}
      seatPictures={[<img key="pj" src={pj} alt="" />, <img key="sister" src={sister} alt="" />]}
      pauseMenu={
        <>
          {offersAssists && <AssistToggles assists={assists} />}
          <Button icon="restart" onClick={() => play('start')}>
            {t('maker.workshop.fromStart')}
          </Button>
          <Button onClick={make}>
            <img src={crayon} alt="" />
            <span>{t('maker.workshop.backToMaking')}</span>
          </Button>
        </>
      }
      overlays={[
        drawer && !run && <Drawer key="drawer" bench={bench} contents={drawer} />,
        ...overlays(() => play('start')),
      ]}
    >
      <MakerStyles />
      <Styles name="dreams-workshop">{makingCss + notesCss + drawersCss}</Styles>
      {run ? (
        <Trying run={run} title={nameOf(t, plan.name)} isOver={isOver} onMake={make} />
      ) : (
        <Making bench={bench} corner={corner} interrupts={isOver} onPlay={play} onLeave={onLeave} />
      )}
    </GameScreens>
  );
}
