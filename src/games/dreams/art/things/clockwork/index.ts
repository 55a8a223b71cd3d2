import arrows from './arrows.svg';
import cuckooCalling from './cuckoo-calling.svg';
import cuckoo from './cuckoo.svg';
import greatBellRung from './great-bell-rung.svg';
import { CLOCKWORK_STILLS } from './stills.ts';
import sunbeams from './sunbeams.svg';
import sunrise from './sunrise.svg';
import tickAway from './tick-away.svg';
import tockAway from './tock-away.svg';

/** What only a room with clockwork draws. */
export const CLOCKWORK = {
  ...CLOCKWORK_STILLS,
  arrows,
  cuckoo,
  cuckooCalling,
  greatBellRung,
  sunbeams,
  sunrise,
  tickAway,
  tockAway,
} as const;
