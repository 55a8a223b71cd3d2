/** Plays the lair to the ending, with the dreamer's own ways of planning and pressing. */
export function beatLunafur({ state, pursue, waitWhile }) {
  while (state.level.boss.mask !== 'broken') {
    const { boss } = state.level;
    const { cracks } = state.progress;
    pursue('outlast the pattern', boss, ({ level }) => level.boss.mask === 'open', {
      distance: ({ level }) => -level.ticks * 3 + 1e6,
    });
    pursue('hit the mask', boss, ({ progress }) => progress.cracks > cracks);
  }
  waitWhile(() => !state.isOver);
}
