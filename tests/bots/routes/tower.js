/** The bot's waypoints in each section that needs any; `visit` in dreamer.js explains them. */
export const TOWER_ROUTE = {
  'Bouncing in the mist': [[15, 15], [4, 7], [16, 7], 'star'],
  'Mind the crumbs': [[15, 20], [2, 16], [16, 10], 'star', [2, 16], [16, 10], [20, 8]],
  'The sun gate': ['hook 0'],
  'The moon gate': ['hook 0', 'star', [13, 12]],
  'Nothing but air': [[7, 14], 'friend', [7, 14], [19, 12]],
  'High hook, low hook': ['hook 0', 'hook 1'],
  'Crumble and bounce': [
    [3, 14],
    [18, 11],
  ],
  'The lid of the tin': ['hook 2', 'hook 1', 'hook 0', [6, 19], 'key'],
};
