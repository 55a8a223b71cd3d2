/** The bot's waypoints in each section that needs any; `visit` in dreamer.js explains them. */
export const TOWER_ROUTE = {
  mist: [[15, 15], [4, 7], [16, 7], 'star'],
  crumbs: [[15, 20], [2, 16], [16, 10], 'star', [2, 16], [16, 10], [20, 8]],
  sun: ['hook 0'],
  moon: ['hook 0', 'star', [13, 12]],
  air: [[7, 14], 'friend', [7, 14], [19, 12]],
  hooks: ['hook 0', 'hook 1'],
  bounce: [
    [3, 14],
    [18, 11],
  ],
  lid: ['hook 2', 'hook 1', 'hook 0', [6, 19], 'key'],
};
