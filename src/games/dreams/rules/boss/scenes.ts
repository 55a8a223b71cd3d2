import { toTicks } from '../../../../sim/game.ts';
import { happened } from '../events.ts';
import type { Boss } from '../state.ts';
import { TILE } from '../tuning.ts';
import type { Fight } from './attacks.ts';
import { mannerOf } from './manners.ts';

// What is heard while she is not fighting. The view moves her to the same times, and nothing here can hurt.

/** She peers over the floor, slaps a paw on it to each side, and hauls herself up. */
export const ENTRANCE = { peer: 0.3, slaps: [1.15, 1.5], slapReach: 3.5 * TILE, rise: 1.75 } as const;
/** Seconds into her reeling at which she gathers herself, and into her waking at which the ring flies in. */
export const RALLY_SECONDS = 1.3;
export const RING_FORMS_SECONDS = 1.1;

type Cue = readonly [seconds: number, play: (fight: Fight) => void];

const stir: Cue[1] = ({ events, boss }) => happened(events, 'bossStirred', boss);
const slap =
  (side: number): Cue[1] =>
  ({ events, boss, arena }) =>
    happened(events, 'pawStruck', { x: boss.x + side * ENTRANCE.slapReach, y: arena.bottom });

const SCENES: Partial<Record<Boss['mask'], readonly Cue[]>> = {
  entering: [
    [ENTRANCE.peer, stir],
    [ENTRANCE.slaps[0], slap(-1)],
    [ENTRANCE.slaps[1], slap(1)],
    [ENTRANCE.rise, stir],
  ],
  reeling: [[RALLY_SECONDS, stir]],
  waking: [
    [0, ({ events, boss, state }) => happened(events, mannerOf(state).outcry, boss)],
    [RING_FORMS_SECONDS, ({ events, boss }) => happened(events, 'ringFormed', boss)],
  ],
};

export function playScene(fight: Fight): void {
  const { mask, ticks } = fight.boss;
  for (const [seconds, play] of SCENES[mask] ?? []) if (ticks === toTicks(seconds)) play(fight);
}
