/** The bot's waypoints in each section that needs any; `visit` in dreamer.js explains them. */
export const GAPS_ROUTE = {
  ferry: ['star'],
  pearls: [[25, 12], 'star'],
  wind: ['fight', 'feather 0'],
  sailing: [
    [18, 13],
    [28, 12],
    [40, 12],
  ],
  chimneys: [
    [12, 7],
    [23, 12],
    [31, 8],
  ],
  fog: [
    [12, 11],
    [28, 13],
  ],
  covers: ['star', [5, 10], [20, 12], 'fight', [38, 11]],
  bedstead: [[15, 11], [27, 12], [35, 6], 'key', 'friend'],
};
