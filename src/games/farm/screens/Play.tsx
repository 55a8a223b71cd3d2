import { useEffect } from 'react';
import { useStore } from 'zustand';
import { GameCanvas } from '../../../shell/play/GameCanvas.tsx';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { useRuleSeats } from '../../../shell/seats/use-seat.ts';
import { Styles } from '../../../shell/ui/Styles.tsx';
import { useFinery } from '../home/finery/use-finery.ts';
import { varietyOf } from '../home/rules/owned.ts';
import { useHome } from '../home/use-home.ts';
import type { FarmRun } from '../run.ts';
import { useFarmWords } from '../words/index.ts';
import { Banner } from './Banner.tsx';
import { Garland } from './Garland.tsx';
import { useGardenRules } from './goals.ts';
import { Hud } from './Hud.tsx';
import { PLAY_STYLES } from './play-styles.ts';
import { Plots } from './Plots.tsx';
import { SharedToolbar } from './SharedToolbar.tsx';
import { Toolbar } from './Toolbar.tsx';
import { menuMeaningsOf, useSeatKeys } from './use-seat-keys.ts';

export function Play({ run }: { run: FarmRun }) {
  const t = useFarmWords();
  const { toldIn } = useGardenRules(run);
  const seats = useRuleSeats();
  useEffect(() => run.send({ type: 'seat', seats }), [run, seats]);
  const flowers = varietyOf(useHome().data);
  useEffect(() => run.send({ type: 'countHome', flowers }), [run, flowers]);
  useSeatKeys(useStore(run.hud, menuMeaningsOf));
  useFinery(run);

  return (
    <ScreenLayer label={t('garden.label')} className="dda-garden">
      <Styles name="farm-play">{PLAY_STYLES}</Styles>
      <GameCanvas scene={run} />
      <Plots run={run} />
      {toldIn === 'numbers' ? <Hud run={run} /> : <Garland run={run} />}
      {seats.length > 1 ? <SharedToolbar run={run} /> : <Toolbar run={run} />}
      <Banner run={run} />
    </ScreenLayer>
  );
}
