import { CLOCKS_ROUTE } from './clocks.js';
import { FIGHT_ROUTE } from './fight.js';
import { GAPS_ROUTE } from './gaps.js';
import { TOWER_ROUTE } from './tower.js';
import { WOODS_ROUTE } from './woods.js';

export const ROUTES = {
  gaps: GAPS_ROUTE,
  tower: TOWER_ROUTE,
  fight: FIGHT_ROUTE,
  woods: WOODS_ROUTE,
  clocks: CLOCKS_ROUTE,
};
