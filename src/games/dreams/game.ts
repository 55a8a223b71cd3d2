import type { Game } from '../../shell/mount/game.ts';
import { CONTROLS } from './controls.ts';
import { ASSISTS, DREAM_SAVE, GENTLE_DREAM_SAVE, GENTLE_RECORDS, RECORDS } from './save.ts';

export const DREAMS: Game = {
  id: 'dreams',
  component: 'InYourDreams',
  title: 'In Your Dreams',
  tagline: 'Walk on clouds with a sleepy sheep',
  description: 'Walk on clouds with P.J., a sleepy sheep, and win back his magic blanket.',
  controls: CONTROLS,
  saves: [DREAM_SAVE, RECORDS, GENTLE_DREAM_SAVE, GENTLE_RECORDS, ASSISTS],
};
