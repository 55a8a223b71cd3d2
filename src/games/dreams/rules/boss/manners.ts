import type { Happening } from '../events.ts';
import type { DreamState } from '../state.ts';
import { clap, conjure, slam, starfall, sweep, volley, type Attack } from './attacks.ts';

interface Phase {
  /** How many pieces her ring has. */
  pieces: number;
  /** It goes round until the ring is gone. */
  pattern: readonly [Attack, ...Attack[]];
}

/** How she fights. */
interface Manner {
  phases: readonly [Phase, Phase, Phase];
  /** A ring that nobody hits wears away in this long. */
  ringSeconds: number;
  /** What she does as each phase begins. */
  outcry: Happening;
}

const RIPPLES = { ripples: true };

const FIERCE: Manner = {
  ringSeconds: 48,
  outcry: 'bossRoared',
  phases: [
    { pieces: 6, pattern: [slam(0), slam(1), sweep(0), slam(1), slam(0), slam(1), sweep(1)] },
    {
      pieces: 8,
      pattern: [
        volley(0),
        conjure(1),
        clap(),
        slam(0, RIPPLES),
        sweep(1),
        volley(1),
        slam(1, RIPPLES),
        clap(),
      ],
    },
    {
      pieces: 8,
      pattern: [
        starfall(),
        clap(),
        sweep(1),
        slam(0, RIPPLES),
        volley(1),
        starfall(),
        clap(),
        conjure(0),
        slam(1, RIPPLES),
        sweep(0),
      ],
    },
  ],
};

/** Nearly everything that she does leaves a paw to bop. */
const DROWSY: Manner = {
  ringSeconds: 40,
  outcry: 'bossYawned',
  phases: [
    { pieces: 4, pattern: [slam(0), slam(1), sweep(0)] },
    { pieces: 6, pattern: [clap(), slam(1), volley(0), slam(0)] },
    { pieces: 6, pattern: [slam(1), starfall(), clap(), sweep(1), slam(0)] },
  ],
};

const MANNERS = { fierce: FIERCE, drowsy: DROWSY };

export const CRACKS_TO_WIN = FIERCE.phases.length;

export function mannerOf({ players }: DreamState): Manner {
  return MANNERS[players[0].care.lunafur];
}

export function phaseOf(state: DreamState): Phase {
  const { phases } = mannerOf(state);
  return phases[state.progress.cracks] ?? phases[2];
}
