import backdrop from './backdrop.css?inline';
import base from './base.css?inline';
import buttons from './buttons.css?inline';
import lettering from './lettering.css?inline';
import motion from './motion.css?inline';
import panels from './panels.css?inline';
import pause from './pause.css?inline';
import prompts from './prompts.css?inline';
import rewards from './rewards.css?inline';
import saves from './saves.css?inline';
import toggle from './toggle.css?inline';

/** What every screen needs. The reset comes first, and each sheet may build on those before it. */
export const SHELL_CSS = [
  base,
  backdrop,
  motion,
  buttons,
  toggle,
  prompts,
  lettering,
  panels,
  pause,
  rewards,
  saves,
].join('');
