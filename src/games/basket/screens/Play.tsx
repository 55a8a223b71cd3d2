import { GameCanvas } from '../../../shell/GameCanvas.tsx';
import { Screen } from '../../../shell/Screen.tsx';
import { LAND_NAMES } from '../lands.ts';
import type { BasketRun } from '../run.ts';
import type { Best } from '../save.ts';
import { Hud } from './Hud.tsx';

export function Play({ run, toBeat }: { run: BasketRun; toBeat: Best }) {
  return (
    <Screen label={LAND_NAMES[run.land]} className="dda-play">
      <GameCanvas scene={run} />
      <Hud run={run} toBeat={toBeat} />
    </Screen>
  );
}
