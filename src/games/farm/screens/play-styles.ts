import banner from './banner.css?inline';
import betweenWaves from './between-waves.css?inline';
import choice from './choice.css?inline';
import garland from './garland.css?inline';
import hud from './hud.css?inline';
import keepsake from './keepsake.css?inline';
import plotMarks from './plot-marks.css?inline';
import plots from './plots.css?inline';
import results from './results.css?inline';
import season from './season.css?inline';
import shelves from './shelves.css?inline';
import shop from './shop.css?inline';
import toolbar from './toolbar.css?inline';
import tray from './tray.css?inline';
import two from './two.css?inline';
import wareDetails from './ware-details.css?inline';
import waveFlags from './wave-flags.css?inline';

/** For every screen of a run, since the garden lies under them all. */
export const PLAY_STYLES = [
  plots,
  banner,
  hud,
  garland,
  toolbar,
  tray,
  two,
  plotMarks,
  shop,
  shelves,
  wareDetails,
  choice,
  betweenWaves,
  results,
  keepsake,
  waveFlags,
  season,
].join('');
