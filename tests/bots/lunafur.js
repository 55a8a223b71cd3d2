import { pawInReach } from '../../src/games/dreams/rules/boss/paws.ts';
import { nearestLandedPaw } from '../../src/games/dreams/rules/boss/targets.ts';
import { pillowBox } from '../../src/games/dreams/rules/player/pillow.ts';
import { distance } from '../../src/sim/box.ts';
import { hasTarget, movesFrom } from './dream-moves.js';
import { slowPillow } from './slow-pillow.js';

/** What a piece is worth, in steps that he would go for it. */
const PIECE = 700;

const isInReach = (state) => hasTarget(state) || pawInReach(state.level.boss, pillowBox(state.players[0]));

function winnings({ level: { boss, shots }, progress, players: [player] }) {
  const flying = [
    ...boss.paws.filter(({ pose }) => pose === 'batted'),
    ...shots.filter((shot) => shot.isBatted),
  ];
  const paw = nearestLandedPaw(boss, player);
  return (
    (progress.pieces + flying.length) * PIECE + (paw ? Math.max(PIECE / 2 - distance(paw, player), 0) : 0)
  );
}

/** How each gets through her ring. */
const STYLES = {
  fighter: { pillow: slowPillow(isInReach), gain: winnings },
  /** Swings at nothing but the open mask. */
  dodger: { pillow: () => () => false, gain: () => 0 },
};

/** Plays the lair to the ending, with the dreamer's own ways of planning. Returns the ticks of each phase. */
export function beatLunafur({ state, pursue, waitWhile }, style = 'fighter') {
  const { pillow, gain } = STYLES[style];
  const phases = [];
  while (state.level.boss.mask !== 'broken') {
    const { boss } = state.level;
    const { cracks, ticks } = state.progress;
    pursue('get through the ring', boss, ({ level }) => level.boss.mask === 'open', {
      distance: (now) => 1e6 - now.level.ticks * 2 - gain(now),
      movesFrom: (now) => movesFrom(now).map((move) => ({ ...move, pillow })),
    });
    pursue('hit the mask', boss, ({ progress }) => progress.cracks > cracks);
    phases.push(state.progress.ticks - ticks);
  }
  waitWhile(() => !state.isOver);
  return phases;
}
