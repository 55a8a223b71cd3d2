import { useEffect, useState } from 'react';
import { randomSeed } from '../../../shell/mount/props.ts';
import { useShell } from '../../../shell/mount/store.ts';
import { useHostCallback } from '../../../shell/mount/use-host-callback.ts';
import { useHudValue } from '../../../shell/play/use-hud-value.ts';
import { useRun } from '../../../shell/play/use-run.ts';
import { useWait } from '../../../shell/play/use-wait.ts';
import { WaitSign } from '../../../shell/play/WaitSign.tsx';
import { useSave } from '../../../shell/saves/use-save.ts';
import { GameScreens } from '../../../shell/screens/GameScreens.tsx';
import { Styles } from '../../../shell/ui/Styles.tsx';
import { shapeFor } from '../../../sim/field.ts';
import { LANDS, type Land } from '../lands.ts';
import type { BasketAdventuresProps } from '../props.ts';
import type { BasketRun } from '../run.ts';
import { BESTS } from '../save.ts';
import { Dozer } from './Dozer.tsx';
import { Instructions } from './Instructions.tsx';
import { Menu } from './Menu.tsx';
import { RunButtons } from './RunButtons.tsx';
import { PLAY, useDownloads } from './use-downloads.ts';
import { useLand } from './use-land.ts';
import hudCss from './hud.css?inline';
import instructionsCss from './instructions.css?inline';
import menuCss from './menu.css?inline';
import pauseCss from './pause.css?inline';
import resultsCss from './results.css?inline';

/** Chooses the screen, which follows from two things: the chosen land, and the run in it. */
export function Screens(props: BasketAdventuresProps) {
  const bests = useSave(BESTS);
  const [land, chooseLand] = useLand(props);
  const shell = useShell();
  const onFinish = useHostCallback(props.onFinish);
  const { run, start, end } = useRun<BasketRun>();
  const isOver = useHudValue(run, (hud) => hud.isOver);
  if (run && run.land !== land) end();

  // Settings that were opened in a land close with it, as when the browser goes back.
  useEffect(() => (land ? shell.actions.closeSettings : undefined), [shell.actions, land]);

  const [lastLand, setLastLand] = useState<Land>(LANDS[0]);
  if (land && land !== lastLand) setLastLand(land);
  const { play, tune } = useDownloads(land);
  const [isWaiting, waitFor] = useWait();

  const best = bests.data[lastLand];
  // The run saves its own best as it goes, so one that is beyond its score was made in another tab.
  const toBeat = useHudValue(run, ({ score }) => (best.score > score ? best : run?.bestBefore)) ?? best;
  const load = async () =>
    (await PLAY.load()).loadRun({
      land: lastLand,
      bestBefore: best,
      // From the store, because a quick press can come before the render that would bring the shape.
      shape: shapeFor(shell.store.getState().size),
      seed: props.seed ?? randomSeed(),
      shell,
      updateBests: bests.update,
      onFinish,
    });
  const restart = () => start(() => waitFor(load()));

  function quit() {
    end();
    chooseLand(null);
  }

  const runScreen = isOver ? 'results' : 'playing';
  const landScreen = run ? runScreen : 'instructions';

  return (
    <GameScreens
      screen={land ? landScreen : 'menu'}
      tune={tune}
      countsIn
      pausePicture={<Dozer land={lastLand} />}
      pauseMenu={<RunButtons onRestart={restart} onQuit={quit} />}
      saveProblem={bests.problem}
      onBack={land && (!run || isOver) ? quit : undefined}
      overlays={[
        play && run && isOver && (
          <play.Results key="results" run={run} toBeat={toBeat} onRestart={restart} onQuit={quit} />
        ),
      ]}
    >
      <Styles name="basket">{menuCss + instructionsCss + hudCss + pauseCss + resultsCss}</Styles>
      {!land && <Menu bests={bests.data} firstLand={lastLand} onChoose={chooseLand} />}
      {land && !run && <Instructions key={land} land={land} best={best} onStart={restart} onBack={quit} />}
      {play && run && <play.Play run={run} toBeat={toBeat} />}
      {isWaiting && <WaitSign />}
    </GameScreens>
  );
}
