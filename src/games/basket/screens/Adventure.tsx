import { useState } from 'react';
import { GameFrame } from '../../../shell/GameFrame.tsx';
import { checkSeed } from '../../../shell/props.ts';
import { useSave } from '../../../shell/use-save.ts';
import { TUNES } from '../audio/index.ts';
import { LANDS, type Land } from '../lands.ts';
import type { BasketAdventuresProps } from '../props.ts';
import { PROGRESS } from '../save.ts';
import { useLand } from '../use-land.ts';
import { useRun } from '../use-run.ts';
import { Instructions } from './Instructions.tsx';
import { Menu } from './Menu.tsx';
import { Play } from './Play.tsx';
import { Results } from './Results.tsx';
import hudCss from './hud.css?inline';
import instructionsCss from './instructions.css?inline';
import menuCss from './menu.css?inline';
import resultsCss from './results.css?inline';

/** Chooses the screen, which follows from two things: the chosen land, and the run in it. */
export function Adventure(props: BasketAdventuresProps) {
  checkSeed(props.seed);
  const progress = useSave(PROGRESS, props.storageKey);
  const [land, chooseLand] = useLand(props);
  const { run, isOver, start, end } = useRun(land, props);
  const [lastLand, setLastLand] = useState<Land>(LANDS[0]);
  if (land && land !== lastLand) setLastLand(land);

  const best = progress.data.best[lastLand];
  const restart = () => start(lastLand, best);

  function quit() {
    end();
    chooseLand(null);
  }

  const runScreen = isOver ? 'results' : 'playing';
  const landScreen = run ? runScreen : 'instructions';

  return (
    <GameFrame
      screen={land ? landScreen : 'menu'}
      tune={TUNES[land ?? 'menu']}
      pauseMenu={{ onRestart: restart, onQuit: quit, quitLabel: 'Choose New Theme' }}
      overlay={
        run && isOver && <Results run={run} problem={progress.problem} onRestart={restart} onQuit={quit} />
      }
    >
      <style href="daydream-arcade-basket" precedence="daydream-arcade">
        {menuCss + instructionsCss + hudCss + resultsCss}
      </style>
      {!land && <Menu progress={progress} firstLand={lastLand} onChoose={chooseLand} />}
      {land && !run && <Instructions key={land} land={land} best={best} onStart={restart} onBack={quit} />}
      {run && <Play run={run} updateProgress={progress.update} />}
    </GameFrame>
  );
}
