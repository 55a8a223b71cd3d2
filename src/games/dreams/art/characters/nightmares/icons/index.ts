import type { NightmareKind } from '../../../../rules/state.ts';
import terror from '../../terror-icon.svg';
import bigTerror from './big-terror.svg';
import drone from './drone.svg';
import gobbler from './gobbler.svg';
import guard from './guard.svg';
import stomp from './stomp.svg';
import tiptoe from './tiptoe.svg';

/** A still picture of each kind, 48 units square. */
export const NIGHTMARE_ICONS: Record<NightmareKind, string> = {
  terror,
  bigTerror,
  drone,
  guard,
  gobbler,
  tiptoe,
};

export const STOMP_ICON = stomp;
