import { useEffect, useState } from 'react';
import { randomSeed } from '../../../shell/mount/props.ts';
import { useShell } from '../../../shell/mount/store.ts';
import { useHostCallback } from '../../../shell/mount/use-host-callback.ts';
import { useHudValue } from '../../../shell/play/use-hud-value.ts';
import { usePreload } from '../../../shell/play/use-preload.ts';
import { LeaveButton } from '../../../shell/saves/LeaveButton.tsx';
import { useResumable } from '../../../shell/saves/use-resumable.tsx';
import { useSave } from '../../../shell/saves/use-save.ts';
import { GameScreens } from '../../../shell/screens/GameScreens.tsx';
import { Button } from '../../../shell/ui/Button.tsx';
import { Styles } from '../../../shell/ui/Styles.tsx';
import { PJ_PORTRAIT } from '../art/characters/index.ts';
import { PICTURES } from '../art/index.ts';
import { HINT_PICTURES } from '../art/things/index.ts';
import { TUNES } from '../audio/index.ts';
import type { InYourDreamsProps } from '../props.ts';
import { newProgress } from '../rules/room/level.ts';
import { loadRun } from '../run.ts';
import { ASSISTS, DREAM_SAVE, RECORDS } from '../save.ts';
import { AssistToggles } from './AssistToggles.tsx';
import { LampChoice } from './LampChoice.tsx';
import { Menu } from './Menu.tsx';
import { Play } from './Play.tsx';
import { Results } from './Results.tsx';
import { Story } from './Story.tsx';
import hudCss from './hud.css?inline';
import pauseCss from './pause.css?inline';
import storyCss from './story.css?inline';

/** Chooses the screen, which follows from the run. Only the story is React's own. */
export function Screens(props: InYourDreamsProps) {
  const shell = useShell();
  const records = useSave(RECORDS, props.storageKey);
  const assists = useSave(ASSISTS, props.storageKey);
  const onFinish = useHostCallback(props.onFinish);
  const [isInStory, setIsInStory] = useState(false);
  const { run, saved, problem, question, continueSaved, askToStartAgain, startNew, end } = useResumable({
    format: DREAM_SAVE,
    noun: 'dream',
    createState: newProgress,
    load: (resumed) =>
      loadRun({
        ...resumed,
        seed: props.seed ?? randomSeed(),
        shell,
        updateRecords: records.update,
        onFinish,
      }),
    onKept: () => setIsInStory(false),
  });
  const room = useHudValue(run, (hud) => hud.room);
  const tune = useHudValue(run, (hud) => hud.tune);
  const isOver = useHudValue(run, (hud) => hud.finalSeconds !== null);
  const asking = useHudValue(run, (hud) => hud.asking);
  if (run && isInStory) setIsInStory(false);
  usePreload(PICTURES);
  useEffect(() => run?.send({ type: 'assist', assists: assists.data }), [run, assists.data]);

  function goHome() {
    run?.send({ type: 'goHome' });
    shell.actions.resume({ countsIn: false });
  }

  function goBack() {
    if (asking) run?.send({ type: 'stayOut' });
    else if (run) end();
    else setIsInStory(false);
  }

  const runScreen = isOver ? 'results' : 'playing';
  const restScreen = isInStory ? 'story' : 'menu';

  return (
    <GameScreens
      screen={run ? runScreen : restScreen}
      tune={TUNES[tune && !isOver ? tune : 'lullaby']}
      playsOnResults
      countsIn
      onBack={isInStory || isOver || asking ? goBack : undefined}
      saveProblem={problem ?? records.problem ?? assists.problem}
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
          <LeaveButton problem={problem} onLeave={end} />
        </>
      }
      overlays={[
        run && asking && <LampChoice key="lamps" run={run} door={asking} />,
        run && isOver && <Results key="ending" run={run} onContinue={continueSaved} onLeave={end} />,
      ]}
    >
      <Styles name="dreams">{storyCss + hudCss + pauseCss}</Styles>
      {run && <Play run={run} isOver={Boolean(isOver)} />}
      {!run && isInStory && <Story onDone={startNew} />}
      {!run && !isInStory && (
        <Menu
          saved={saved}
          onContinue={continueSaved}
          onNew={() => askToStartAgain(() => setIsInStory(true))}
        />
      )}
    </GameScreens>
  );
}
