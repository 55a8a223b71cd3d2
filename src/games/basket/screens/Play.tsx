import { GameCanvas } from '../../../shell/GameCanvas.tsx';
import { Screen } from '../../../shell/Screen.tsx';
import { useIsPaused } from '../../../shell/store.ts';
import { LAND_NAMES } from '../lands.ts';
import type { BasketRun } from '../run.ts';
import { Hud } from './Hud.tsx';

export function Play({ run }: { run: BasketRun }) {
  return (
    <Screen label={LAND_NAMES[run.land]} className="dda-play">
      <GameCanvas scene={run} isRunning={!useIsPaused()} />
      <Hud run={run} />
    </Screen>
  );
}
