import { useEffect, useState } from 'react';
import { Button } from '../../../shell/Button.tsx';
import { ConfirmScreen } from '../../../shell/ConfirmScreen.tsx';
import { GameFrame } from '../../../shell/GameFrame.tsx';
import { randomSeed } from '../../../shell/props.ts';
import { useShell } from '../../../shell/store.ts';
import { Styles } from '../../../shell/Styles.tsx';
import { useResumable } from '../../../shell/use-resumable.tsx';
import { useHostCallback, useHudValue, usePreload } from '../../../shell/use-run.ts';
import { useSave } from '../../../shell/use-save.ts';
import { PJ_PORTRAIT } from '../art/characters/index.ts';
import { PICTURES } from '../art/index.ts';
import { HINT_PICTURES } from '../art/props/index.ts';
import { TUNES } from '../audio/index.ts';
import type { InYourDreamsProps } from '../props.ts';
import { newProgress } from '../rules/level.ts';
import { loadRun } from '../run.ts';
import { ASSISTS, DREAM_SAVE, RECORDS } from '../save.ts';
import { AssistToggles } from './AssistToggles.tsx';
import { Menu } from './Menu.tsx';
import { Play } from './Play.tsx';
import { Results } from './Results.tsx';
import { Story } from './Story.tsx';
import hudCss from './hud.css?inline';
import pauseCss from './pause.css?inline';
import storyCss from './story.css?inline';

/** Chooses the screen, which follows from the run. Only the story and one question are React's own. */
export function Screens(props: InYourDreamsProps) {
  const shell = useShell();
  const records = useSave(RECORDS, props.storageKey);
  const assists = useSave(ASSISTS, props.storageKey);
  const onFinish = useHostCallback(props.onFinish);
  const { run, begin, carryOn, end, saved, problem, question } = useResumable(DREAM_SAVE, (resumed) =>
    loadRun({ ...resumed, seed: props.seed ?? randomSeed(), shell, updateRecords: records.update, onFinish }),
  );
  const [aside, setAside] = useState<'story' | 'confirm' | null>(null);
  const room = useHudValue(run, (hud) => hud.room);
  const isOver = useHudValue(run, (hud) => hud.finalSeconds !== null);
  if (run && aside) setAside(null);
  usePreload(PICTURES);
  useEffect(() => run?.send({ type: 'assist', assists: assists.data }), [run, assists.data]);

  function goHome() {
    run?.send({ type: 'goHome' });
    shell.store.setState({ isPaused: false });
  }

  const closeAside = () => setAside(null);
  const runScreen = isOver ? 'results' : 'playing';
  const restScreen = aside === 'story' ? 'story' : 'menu';

  return (
    <GameFrame
      screen={run ? runScreen : restScreen}
      tune={TUNES[room && !isOver ? room : 'lullaby']}
      playsOnResults
      onBack={aside ? closeAside : undefined}
      saveProblem={problem ?? records.problem}
      question={question}
      pausePicture={<img src={PJ_PORTRAIT} alt="" />}
      pauseMenu={
        <>
          <AssistToggles assists={assists} />
          {room !== 'hub' && (
            <Button onClick={goHome}>
              <img src={HINT_PICTURES.door} alt="" />
              Back to the doors
            </Button>
          )}
          <Button icon="cards" onClick={end}>
            Save and leave
          </Button>
        </>
      }
      overlays={[
        run && isOver && <Results key="ending" run={run} onCarryOn={carryOn} onLeave={end} />,
        aside === 'confirm' && (
          <ConfirmScreen
            key="confirm"
            title="Start again?"
            message="A new dream starts with no keys or stars."
            keepLabel="Keep my dream"
            confirmLabel="Start a new dream"
            onKeep={closeAside}
            onConfirm={() => setAside('story')}
          />
        ),
      ]}
    >
      <Styles name="dreams">{storyCss + hudCss + pauseCss}</Styles>
      {run && <Play run={run} isOver={Boolean(isOver)} />}
      {!run && aside === 'story' && <Story onDone={() => begin(newProgress())} />}
      {!run && aside !== 'story' && (
        <Menu saved={saved} onContinue={carryOn} onNew={() => setAside(saved ? 'confirm' : 'story')} />
      )}
    </GameFrame>
  );
}
