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
import { Plots } from './Plots.tsx';
import { SharedToolbar } from './SharedToolbar.tsx';
import { Toolbar } from './Toolbar.tsx';
import { menuMeaningsOf, useSeatKeys } from './use-seat-keys.ts';
import betweenCss from './between-waves.css?inline';
import choiceCss from './choice.css?inline';
import hudCss from './hud.css?inline';
import resultsCss from './results.css?inline';
import shopCss from './shop.css?inline';
import toolbarCss from './toolbar.css?inline';
import twoCss from './two.css?inline';
import wareDetailsCss from './ware-details.css?inline';

/** For every screen of a run, since the garden lies under them all. */
const CSS = hudCss + toolbarCss + twoCss + shopCss + wareDetailsCss + choiceCss + resultsCss + betweenCss;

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
      <Styles name="farm-play">{CSS}</Styles>
      <GameCanvas scene={run} />
      <Plots run={run} />
      {toldIn === 'numbers' ? <Hud run={run} /> : <Garland run={run} />}
      {seats.length > 1 ? <SharedToolbar run={run} /> : <Toolbar run={run} />}
      <Banner run={run} />
    </ScreenLayer>
  );
}
