import { useEffect, useEffectEvent, useState } from 'react';
import { randomSeed } from '../../../shell/mount/props.ts';
import { useShell } from '../../../shell/mount/store.ts';
import { useFail } from '../../../shell/mount/use-fail.ts';
import { useHostCallback } from '../../../shell/mount/use-host-callback.ts';
import { useDownload } from '../../../shell/play/use-download.ts';
import { useHudValue } from '../../../shell/play/use-hud-value.ts';
import { useWait } from '../../../shell/play/use-wait.ts';
import { WaitSign } from '../../../shell/play/WaitSign.tsx';
import { LeaveButton } from '../../../shell/saves/LeaveButton.tsx';
import { useResumable } from '../../../shell/saves/use-resumable.tsx';
import { useSave } from '../../../shell/saves/use-save.ts';
import { GameScreens } from '../../../shell/screens/GameScreens.tsx';
import { useRuleSeats } from '../../../shell/seats/use-seat.ts';
import { useSharedUpdate } from '../../../shell/seats/use-shared-update.ts';
import { Button } from '../../../shell/ui/Button.tsx';
import { useCurrentWords } from '../../../shell/words/use-words.ts';
import pj from '../art/characters/pj-portrait.svg';
import door from '../art/things/hint-door.svg';
import { TUNES } from '../audio/tunes/index.ts';
import type { InYourDreamsProps } from '../props.ts';
import { newProgress } from '../rules/room/progress.ts';
import { HUB } from '../rules/room/room.ts';
import { savesFor } from '../save.ts';
import { useWardrobe } from '../wardrobe/use-wardrobe.tsx';
import { WardrobeButton } from '../wardrobe/WardrobeButton.tsx';
import { DREAMS_WORDS, useDreamsWords } from '../words/index.ts';
import { DreamStyles } from './DreamStyles.tsx';
import { Menu } from './Menu.tsx';
import { useRaces } from './races/use-races.ts';
import { BOOK, PLAY, useDownloads } from './use-downloads.ts';
import { useSeatsAndAssists } from './use-seats-and-assists.ts';

interface ScreensProps extends InYourDreamsProps {
  onMake: (from: 'menu' | 'dream') => void;
  /** He left by the maker's door, so the dream goes on at once. */
  continues: boolean;
}

/** Chooses the screen, which follows from the run. Only the story is React's own. */
export function Screens(props: ScreensProps) {
  const t = useDreamsWords();
  const shell = useShell();
  const words = useCurrentWords(DREAMS_WORDS);
  const { isGentle } = shell;
  const saves = savesFor(isGentle);
  const records = useSave(saves.records);
  const together = useSave(saves.together);
  const updateSharedRecords = useSharedUpdate(saves.together, together.update);
  const seats = useRuleSeats();
  const onFinish = useHostCallback(props.onFinish);
  const fail = useFail();
  const { book, play } = useDownloads();
  const [isWaiting, waitFor] = useWait();
  const [isInStory, setIsInStory] = useState(false);
  const { run, saved, problem, question, continueSaved, askToStartAgain, startNew, end } = useResumable({
    format: saves.dream,
    words: {
      keep: t('menu.keep'),
      startNew: t('menu.startNew'),
      which: t('menu.which'),
      canBringBack: t('menu.canBringBack'),
    },
    createState: newProgress,
    load: (resumed) =>
      waitFor(
        PLAY.load().then(({ loadRun }) =>
          loadRun({
            ...resumed,
            seed: props.seed ?? randomSeed(),
            seats,
            shell,
            words,
            updateRecords: records.update,
            updateSharedRecords,
            onFinish,
            onMake: () => props.onMake('dream'),
          }),
        ),
      ),
    onKept: () => setIsInStory(false),
  });
  const races = useRaces(run);
  const { race } = races;
  /** A race takes the dream's place, and the dream waits. */
  const shown = race?.run ?? run;
  const wardrobe = useWardrobe(run && saved);
  const room = useHudValue(run, (hud) => hud.room);
  const roomTune = useHudValue(shown, (hud) => hud.tune);
  const isOver = useHudValue(run, (hud) => hud.finalSeconds !== null);
  const asking = useHudValue(shown, (hud) => hud.asking);
  const raceHere = useHudValue(shown, (hud) => hud.race);
  if (run && isInStory) setIsInStory(false);
  const tune = useDownload(TUNES[roomTune && !isOver ? roomTune : 'lullaby']);
  const { assists, offersAssists } = useSeatsAndAssists(shown);
  const arrive = useEffectEvent(() => props.continues && continueSaved());
  useEffect(() => void arrive(), []);

  function openBook() {
    shell.actions.invite();
    setIsInStory(true);
    waitFor(BOOK.load()).catch(fail);
  }

  function goHome() {
    run?.send({ type: 'goHome' });
    shell.actions.resume({ countsIn: false });
  }

  function goBack() {
    if (race) races.leave();
    else if (asking) run?.send({ type: 'stayOut' });
    else if (run) end();
    else setIsInStory(false);
  }

  const runScreen = isOver || race?.outcome ? 'results' : 'playing';
  const restScreen = isInStory && book ? 'story' : 'menu';

  return (
    <GameScreens
      screen={run ? runScreen : restScreen}
      tune={tune}
      playsOnResults
      countsIn
      onBack={isInStory || isOver || asking || race?.outcome ? goBack : undefined}
      saveProblem={problem ?? records.problem ?? together.problem ?? assists.problem ?? races.problem}
      aside={wardrobe}
      question={question}
      pausePicture={<img src={pj} alt="" />}
      seatPictures={[
        <img key="pj" src={pj} alt="" />,
        play && <img key="sister" src={play.SISTER_PORTRAIT} alt="" />,
      ]}
      pauseMenu={
        <>
          {play && offersAssists && <play.AssistToggles assists={assists} isRace={race !== null} />}
          {play && race && <play.RaceMenu onRestart={races.restart} onLeave={races.leave} />}
          {play && raceHere && <play.RaceButton room={raceHere} races={races} />}
          {!race && room !== HUB && (
            <Button onClick={goHome}>
              <img src={door} alt="" />
              <span>{t('pause.toDoors')}</span>
            </Button>
          )}
          <WardrobeButton />
          {!race && <LeaveButton problem={problem} onLeave={end} />}
        </>
      }
      overlays={[
        play && run && asking && (
          <play.LampChoice key="lamps" run={run} door={asking}>
            {raceHere && <play.RaceButton room={raceHere} races={races} />}
          </play.LampChoice>
        ),
        play && race?.outcome && (
          <play.RaceResults key="race" outcome={race.outcome} onAgain={races.restart} onLeave={races.leave} />
        ),
        play && run && isOver && (
          <play.Results key="ending" run={run} onContinue={continueSaved} onLeave={end} />
        ),
      ]}
    >
      <DreamStyles />
      {play && run && !race && <play.Play run={run} isOver={Boolean(isOver)} />}
      {play && race && (
        <play.Play key={race.count} run={race.run} isOver={Boolean(race.outcome)} onRestart={races.restart} />
      )}
      {play && run && <play.DoorWait run={run} />}
      {!run && isInStory && book && <book.Story onDone={startNew} />}
      {!run && restScreen === 'menu' && (
        <Menu
          saved={saved}
          onContinue={continueSaved}
          onNew={() => askToStartAgain(openBook)}
          onMake={() => props.onMake('menu')}
        />
      )}
      {isWaiting && <WaitSign />}
    </GameScreens>
  );
}
