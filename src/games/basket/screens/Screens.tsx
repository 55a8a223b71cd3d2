import { useEffect, useMemo, useState } from 'react';
import { randomSeed } from '../../../shell/mount/props.ts';
import { useShape, useShell } from '../../../shell/mount/store.ts';
import { useHostCallback } from '../../../shell/mount/use-host-callback.ts';
import { useHudValue } from '../../../shell/play/use-hud-value.ts';
import { usePreload } from '../../../shell/play/use-preload.ts';
import { useRun } from '../../../shell/play/use-run.ts';
import { useSave } from '../../../shell/saves/use-save.ts';
import { GameScreens } from '../../../shell/screens/GameScreens.tsx';
import { Styles } from '../../../shell/ui/Styles.tsx';
import { shapeFor } from '../../../sim/field.ts';
import { picturesFor } from '../art/index.ts';
import { TUNES } from '../audio/index.ts';
import { LANDS, type Land } from '../lands.ts';
import type { BasketAdventuresProps } from '../props.ts';
import { loadRun, type BasketRun } from '../run.ts';
import { BESTS } from '../save.ts';
import { Dozer } from './Dozer.tsx';
import { Instructions } from './Instructions.tsx';
import { Menu } from './Menu.tsx';
import { Play } from './Play.tsx';
import { Results } from './Results.tsx';
import { RunButtons } from './RunButtons.tsx';
import { useLand } from './use-land.ts';
import hudCss from './hud.css?inline';
import instructionsCss from './instructions.css?inline';
import menuCss from './menu.css?inline';
import pauseCss from './pause.css?inline';
import resultsCss from './results.css?inline';

/** Chooses the screen, which follows from two things: the chosen land, and the run in it. */
export function Screens(props: BasketAdventuresProps) {
  const bests = useSave(BESTS, props.storageKey);
  const [land, chooseLand] = useLand(props);
  const shell = useShell();
  const shape = useShape();
  const onFinish = useHostCallback(props.onFinish);
  const { run, start, end } = useRun<BasketRun>();
  const isOver = useHudValue(run, (hud) => hud.isOver);
  if (run && run.land !== land) end();
  usePreload(useMemo(() => (land ? picturesFor(land, shape) : []), [land, shape]));

  // Settings that were opened in a land close with it, as when the browser goes back.
  useEffect(() => (land ? shell.actions.closeSettings : undefined), [shell.actions, land]);

  const [lastLand, setLastLand] = useState<Land>(LANDS[0]);
  if (land && land !== lastLand) setLastLand(land);

  const best = bests.data[lastLand];
  // The run saves its own best as it goes, so one that is beyond its score was made in another tab.
  const toBeat = useHudValue(run, ({ score }) => (best.score > score ? best : run?.bestBefore)) ?? best;
  const restart = () =>
    start(() =>
      loadRun({
        land: lastLand,
        bestBefore: best,
        // From the store, because a quick press can come before the render that would bring the shape.
        shape: shapeFor(shell.store.getState().size),
        seed: props.seed ?? randomSeed(),
        shell,
        updateBests: bests.update,
        onFinish,
      }),
    );

  function quit() {
    end();
    chooseLand(null);
  }

  const runScreen = isOver ? 'results' : 'playing';
  const landScreen = run ? runScreen : 'instructions';

  return (
    <GameScreens
      screen={land ? landScreen : 'menu'}
      tune={TUNES[land ?? 'menu']}
      countsIn
      pausePicture={<Dozer land={lastLand} />}
      pauseMenu={<RunButtons onRestart={restart} onQuit={quit} />}
      saveProblem={bests.problem}
      onBack={land && (!run || isOver) ? quit : undefined}
      overlays={[
        run && isOver && (
          <Results key="results" run={run} toBeat={toBeat} onRestart={restart} onQuit={quit} />
        ),
      ]}
    >
      <Styles name="basket">{menuCss + instructionsCss + hudCss + pauseCss + resultsCss}</Styles>
      {!land && <Menu bests={bests.data} firstLand={lastLand} onChoose={chooseLand} />}
      {land && !run && <Instructions key={land} land={land} best={best} onStart={restart} onBack={quit} />}
      {run && <Play run={run} toBeat={toBeat} />}
    </GameScreens>
  );
}
