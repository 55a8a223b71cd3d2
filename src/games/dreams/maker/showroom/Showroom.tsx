import type { ReactNode } from 'react';
import type { SaveProblem } from '../../../../runtime/saves/storage.ts';
import { useDownload } from '../../../../shell/play/use-download.ts';
import { WaitSign } from '../../../../shell/play/WaitSign.tsx';
import { GameScreens } from '../../../../shell/screens/GameScreens.tsx';
import { Button } from '../../../../shell/ui/Button.tsx';
import pj from '../../art/characters/pj-portrait.svg';
import sister from '../../art/characters/sister/portrait.svg';
import { TUNES } from '../../audio/tunes/index.ts';
import { AssistToggles } from '../../screens/AssistToggles.tsx';
import { Play } from '../../screens/Play.tsx';
import { useMakerWords } from '../../words/maker.ts';
import type { Made } from '../made.ts';
import { nameOf } from '../names/name-of.ts';
import { MakerStyles } from '../shelf/MakerStyles.tsx';
import type { Go } from './use-go.ts';
import { WonScreen } from './WonScreen.tsx';

interface ShowroomProps {
  /** The room on show, if one is. */
  made: Made | null;
  go: Go;
  saveProblem: SaveProblem | null;
  overlay: ReactNode;
  /** The screen that shows while no room is being played. */
  children: ReactNode;
}

/** What surrounds the shelf and a sent room: the music, and playing a room with its pause and its end. */
export function Showroom({ made, go, saveProblem, overlay, children }: ShowroomProps) {
  const t = useMakerWords();
  const { run, result, assists, end } = go;
  const tune = useDownload(TUNES[made && run ? made.plan.tune : 'lullaby']);
  const runScreen = result ? 'results' : 'playing';
  const restScreen = made && !overlay ? 'menu' : 'maker';
  const title = made ? nameOf(t, made.plan.name) : undefined;
  const again = () => run && go.go(run.way);

  return (
    <GameScreens
      screen={run ? runScreen : restScreen}
      tune={tune}
      playsOnResults
      countsIn
      saveProblem={saveProblem}
      pausePicture={<img src={pj} alt="" />}
      seatPictures={[<img key="pj" src={pj} alt="" />, <img key="sister" src={sister} alt="" />]}
      pauseMenu={
        <>
          {assists && <AssistToggles assists={assists} />}
          <Button icon="restart" onClick={again}>
            {t('maker.showroom.startAgain')}
          </Button>
          <Button icon="leave" onClick={end}>
            {t('maker.showroom.leave')}
          </Button>
        </>
      }
      overlays={[
        made && result && <WonScreen key="won" made={made} result={result} onAgain={again} onDone={end} />,
        !run && overlay,
      ]}
    >
      <MakerStyles />
      {run ? <Play run={run} isOver={result !== null} title={title} /> : children}
      {go.isWaiting && <WaitSign />}
    </GameScreens>
  );
}
